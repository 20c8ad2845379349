#pragma once

#include "model/ability_kinds.h"
#include "rules/arena/options.h"

#include <set>

namespace hexwright::arena {

/// Which parts of the rules can come up in a game of a scenario. It points into the scenario.
struct PartsInUse {
    explicit PartsInUse(const Scenario& scenario);

    [[nodiscard]] bool has(CardKind kind) const { return std::ranges::count(cards, kind, &Card::kind) > 0; }
    [[nodiscard]] bool has(EffectKind kind) const { return std::ranges::count(effects, kind, &Effect::kind) > 0; }
    [[nodiscard]] bool has(Occasion on) const { return std::ranges::count(abilities, on, &Ability::on) > 0; }
    [[nodiscard]] bool anyCard(auto holds) const
    {
        return std::ranges::any_of(cards, [&](const Card* card) { return std::invoke(holds, *card); });
    }
    [[nodiscard]] bool anyEffect(auto holds) const
    {
        return std::ranges::any_of(effects, [&](const Effect* effect) { return std::invoke(holds, *effect); });
    }
    [[nodiscard]] bool anyAbility(auto holds) const
    {
        return std::ranges::any_of(abilities, [&](const Ability* ability) { return std::invoke(holds, *ability); });
    }

    Settings settings;
    std::vector<const Card*> cards; ///< all but the figures and breeders that nothing brings
    std::vector<const Effect*> effects;
    std::vector<const Ability*> abilities;
    std::set<TileTypeIndex> tileTypes; ///< on the map, or laid by an effect
    std::set<DeckRole> decks;
    int seats = 0;
    bool wildUnits = false;
    bool commandedUnits = false;
    bool synthesizers = false;
    bool breeders = false;
    bool swarms = false;
    bool evolution = false;
    bool lanes = false;
};

} // namespace hexwright::arena
