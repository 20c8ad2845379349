#pragma once

#include "rules/arena/actions.h"
#include "rules/arena/ways.h"

namespace hexwright::arena {

/// A unit's action, or nothing. Unlike an Action, it fits a register.
struct UnitAction {
    Verb verb = Verb::End;
    CardIndex card = none;
    Hex at = noHex;

    explicit operator bool() const { return verb != Verb::End; }
};

/// The moves that the bots are made of, for one unit that may act now. Each gives a legal action or nothing.
class Tactics {
public:
    Tactics(const State& state, const Unit& unit, Random& random)
        : m_state(state), m_unit(unit), m_random(random), m_ap(apOf(state, unit))
    {
        forEachAttack(
            [&](CardIndex /*equipment*/, const Attack& attack) { m_range = std::max(m_range, attack.range); });
    }

    [[nodiscard]] int ap() const { return m_ap; }
    [[nodiscard]] Random& random() const { return m_random; }

    [[nodiscard]] UnitAction attempt(Verb verb, Hex at, CardIndex card = none) const;

    /// Calls visit(equipment, attack) for the unit's own attack and each one that it carries.
    template <typename Visit>
    void forEachAttack(Visit visit) const
    {
        if (m_unit.profile.attack.exists())
            visit(none, m_unit.profile.attack);
        if (!mayCarry())
            return;
        for (const Holding& held : holdingsOf(m_state, m_unit.seat)) {
            if (m_state.card(held.card).kind != CardKind::Equipment)
                continue;
            if (const Attack attack = attackOf(m_state, m_unit, held.card); attack.exists())
                visit(held.card, attack);
        }
    }

    /// That of its longest attack.
    [[nodiscard]] int range() const { return m_range; }

    /// With the attack that does most for its AP.
    [[nodiscard]] UnitAction attackOn(Hex target) const;

    /// On the enemy in range with the highest appeal(enemy). An appeal of 0 or less spares it.
    template <typename Appeal>
    [[nodiscard]] UnitAction attackBest(Appeal appeal) const
    {
        BestOf<UnitAction> best(m_random);
        forEachTargetNear(m_state, m_unit, m_range, [&](const Unit& enemy) {
            if (const int score = appeal(enemy); score > 0) {
                if (const UnitAction action = attackOn(enemy.hex))
                    best.offer(action, score);
            }
        });
        return best.item().value_or(UnitAction{});
    }

    [[nodiscard]] Gait gait() const
    {
        const bool minds = m_unit.profile.affectedByTiles;
        return {.slowed = minds, .shunsTraps = minds};
    }

    /// See wayTowards().
    template <typename Worth>
    [[nodiscard]] Way wayTo(Worth worth) const
    {
        return wayTowards(m_state, m_unit.hex, gait(), worth);
    }

    [[nodiscard]] UnitAction follow(const Way& way) const;

    /// Towards the nearest hex within `reach` of one of the targets. Nothing if it is on such a hex.
    [[nodiscard]] UnitAction approach(std::span<const Hex> targets, int reach) const;

private:
    [[nodiscard]] bool mayCarry() const { return !m_state.holdings.empty() && m_unit.hero; }

    const State& m_state;
    const Unit& m_unit;
    Random& m_random;
    int m_ap;
    int m_range = 1;
};

/// In a straight line; large if there is no enemy.
int distanceToEnemy(const State& state, const Unit& unit);

/// The action of the unit whose turn it is. A seat that must first pick a unit takes the one nearest to an enemy, of
/// those for which plan(unit) has an action. With nothing to do, it ends the turn.
template <typename Plan>
Action actOrEnd(const State& state, Random& random, Plan plan)
{
    if (state.turn.unit != none) {
        const Unit& unit = state.units[state.turn.unit];
        // Only heroes have actions that cost no AP.
        const UnitAction action = state.turn.ap > 0 || unit.hero ? plan(unit) : UnitAction{};
        return action ? actionOf(state, unit, action.verb, action.at, action.card) : endOfTurn(state.turn.seat);
    }
    BestOf<Action> best(random);
    for (const int index : state.playerUnits) {
        const Unit& unit = state.units[index];
        if (!unit.readyFor(state.turn.seat))
            continue;
        if (const UnitAction action = plan(unit))
            best.offer(actionOf(state, unit, action.verb, action.at, action.card), -distanceToEnemy(state, unit));
    }
    return best.item().value_or(endOfTurn(state.turn.seat));
}

} // namespace hexwright::arena
