#pragma once

#include "model/scenario.h"

namespace hexwright {

/// Something that players know by a name. Most are one ability, and a few are several that work together.
struct ReadyAbility {
    std::string name;          ///< in English, and unique
    std::string_view keywords; ///< what else players call it, with commas between
    Message help;              ///< what it is for, in a line
    Message needs;             ///< asks for the figure that the designer must choose, if there is one
    std::vector<Ability> abilities;
    std::vector<Card> statuses; ///< those that they name. A Glossary of these words them
};

const std::vector<ReadyAbility>& readyAbilities();
/// Those of all of them.
const std::vector<Card>& readyStatuses();

/// Those with every word of `query` in their names, keywords or texts, the best first; or else with a word like it.
/// An empty query finds all. With `translate`, their help in that language counts too.
std::vector<const ReadyAbility*> searchAbilities(std::string_view query, const Message::Translator& translate = {});

struct AdoptedAbility {
    std::vector<Ability> abilities;
    std::vector<Card> newCards; ///< statuses to add with them
};

/// Fits it to the `cards` that there are: a status of the same name is used, and an id that is taken is avoided.
/// `figure` is the id of the card that it `needs`. Without one, that reads "…" until it is chosen.
AdoptedAbility adopt(const ReadyAbility& ready, std::span<const Card> cards, std::string_view figure = {});

struct ReadyTileType {
    Message title;
    Message help;
    TileType type;
};

/// Water, forest, lava, road, and a gate at which wild units leave and add to the counter "leaks".
const std::vector<ReadyTileType>& readyTileTypes();

} // namespace hexwright
