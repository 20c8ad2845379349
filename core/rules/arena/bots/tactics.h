#pragma once

#include "rules/arena/actions.h"
#include "rules/arena/ways.h"

namespace hexwright::arena {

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

    [[nodiscard]] std::optional<Action> attempt(Verb verb, Hex at, CardIndex card = none) const;

    /// Calls visit(equipment, attack) for the unit's own attack and each one that it carries.
    template <typename Visit>
    void forEachAttack(Visit visit) const
    {
        const auto offer = [&](CardIndex equipment) {
            if (const Attack attack = attackOf(m_state, m_unit, equipment); attack.exists())
                visit(equipment, attack);
        };
        offer(none);
        if (!m_unit.hero)
            return;
        for (const Holding& held : holdingsOf(m_state, m_unit.seat)) {
            if (m_state.card(held.card).kind == CardKind::Equipment)
                offer(held.card);
        }
    }

    /// That of its longest attack.
    [[nodiscard]] int range() const { return m_range; }

    /// With the attack that does most for its AP.
    [[nodiscard]] std::optional<Action> attackOn(Hex target) const;

    /// On the enemy in range with the highest appeal(enemy). An appeal of 0 or less spares it.
    template <typename Appeal>
    [[nodiscard]] std::optional<Action> attackBest(Appeal appeal) const
    {
        BestOf<Action> best(m_random);
        forEachTargetNear(m_state, m_unit, m_range, [&](const Unit& enemy) {
            if (const int score = appeal(enemy); score > 0) {
                if (const auto action = attackOn(enemy.hex))
                    best.offer(*action, score);
            }
        });
        return best.item();
    }

    [[nodiscard]] Gait gait() const
    {
        const bool minds = mindsGround(m_state, m_unit);
        return {.slowed = minds, .shunsTraps = minds};
    }

    /// See wayTowards().
    template <typename Worth>
    [[nodiscard]] Way wayTo(Worth worth) const
    {
        return wayTowards(m_state, m_unit.hex, gait(), worth);
    }

    [[nodiscard]] std::optional<Action> follow(const Way& way) const;

    /// Towards the nearest hex within `reach` of one of the targets. Nothing if it is on such a hex.
    [[nodiscard]] std::optional<Action> approach(std::span<const Hex> targets, int reach) const;

private:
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
    if (state.turn.unit != none)
        return plan(state.units[state.turn.unit]).value_or(endOfTurn(state.turn.seat));
    BestOf<Action> best(random);
    for (const int index : state.playerUnits) {
        const Unit& unit = state.units[index];
        if (unit.seat != state.turn.seat || !unit.able() || unit.hero || unit.acted)
            continue;
        if (const std::optional<Action> action = plan(unit))
            best.offer(*action, -distanceToEnemy(state, unit));
    }
    return best.item().value_or(endOfTurn(state.turn.seat));
}

} // namespace hexwright::arena
