#pragma once

#include "rules/arena/bots/tactics.h"

namespace hexwright::arena {

/// What the builder's hero does with Rad and items.
class Spending {
public:
    Spending(const State& state, const Unit& hero, const Tactics& tactics);

    /// Something worth doing where the hero stands: using an item, paying for an evolution, ordering or buying.
    [[nodiscard]] UnitAction actionHere() const;
    /// Whether the spawner offers something that the seat wants and can pay for.
    [[nodiscard]] bool worthVisiting(const Spawner& spawner) const;
    /// It has as many units as it can command, counting those on order.
    [[nodiscard]] bool armyIsFull() const;

private:
    [[nodiscard]] CardIndex bestOrder(const Spawner& spawner) const;
    [[nodiscard]] CardIndex bestPurchase(const Spawner& spawner) const;
    [[nodiscard]] bool isUsefulNow(const EffectRule& effect) const;
    [[nodiscard]] bool isWorthUsing(CardIndex item) const;
    [[nodiscard]] UnitAction useItem() const;
    [[nodiscard]] UnitAction evolve() const;

    const State& m_state;
    const Unit& m_hero;
    const Tactics& m_tactics;
    int m_rad;
    mutable std::ptrdiff_t m_army = none; ///< without the hero; counted when first asked for
};

} // namespace hexwright::arena
