#pragma once

#include "edit/patch.h"
#include "sentences/library.h"
#include "sentences/sentences.h"

namespace hexwright {

/// What has a list of abilities: a card, or else a tile type.
struct AbilityOwner {
    std::string card;
    std::string tileType;
    std::string scenario; ///< that overrides it, or empty for the project's

    auto operator<=>(const AbilityOwner&) const = default;
};

/// The library's statuses whose ids and names none of `cards` has.
std::vector<Card> statusesOnOffer(std::span<const Card> cards);

/// After the patch, the project gains those of statusesOnOffer() that something names.
Patch bringingStatuses(Patch patch);

/// All that a sentence may name in the project and in this scenario, if there is one, with the statuses on offer.
/// `renamed` are cards whose new titles the project does not hold yet.
Glossary glossaryOf(const Project& project, std::string_view scenario, std::span<const Card> renamed = {});

/// Brings the statuses that the abilities then name.
Patch changeAbilities(AbilityOwner owner, Message title, std::function<void(std::vector<Ability>&)> change);

/// With the statuses that it needs. `figure` is the id of the card that it asks for, if it does.
Patch addReadyAbility(AbilityOwner owner, const ReadyAbility& ready, std::string figure);

/// No sentence holds unknown keys, so abilities that were typed anew take them from those in whose places they stand.
std::vector<Ability> withUnknownKeysOf(std::span<const Ability> earlier, std::vector<Ability> typed);

} // namespace hexwright
