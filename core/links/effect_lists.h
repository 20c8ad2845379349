#pragma once

#include "model/scenario.h"

namespace hexwright {

/// Calls visit(effects) for each list of effects of a scenario, a card, a tile type or a trigger, or of a list of them,
/// those of abilities too.
template <typename Owner, typename Visit>
void forEachEffectList(Owner& holder, const Visit& visit)
{
    if constexpr (std::ranges::range<Owner>) {
        for (auto& each : holder)
            forEachEffectList(each, visit);
    }
    if constexpr (requires { holder.effects; })
        visit(holder.effects);
    if constexpr (requires { holder.abilities; })
        forEachEffectList(holder.abilities, visit);
    if constexpr (requires { holder.triggers; }) {
        forEachEffectList(holder.triggers, visit);
        forEachEffectList(holder.tileTypes, visit);
    }
    if constexpr (requires { holder.cards; })
        forEachEffectList(holder.cards, visit);
}

/// The fixed hexes that those effects name.
std::vector<Cell> hexesNamedBy(const auto& holder)
{
    std::vector<Cell> hexes;
    forEachEffectList(holder, [&](const std::vector<Effect>& effects) {
        for (const Effect& effect : effects) {
            if (effect.at)
                hexes.push_back(*effect.at);
        }
    });
    return hexes;
}

} // namespace hexwright
