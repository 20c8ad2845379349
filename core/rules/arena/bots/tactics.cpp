#include "rules/arena/bots/tactics.h"

namespace hexwright::arena {

UnitAction Tactics::attempt(Verb verb, Hex at, CardIndex card) const
{
    if (!judgeFor(m_state, m_unit, verb, at, card).allowed())
        return {};
    return {verb, card, at};
}

UnitAction Tactics::attackOn(Hex target) const
{
    if (!mayCarry())
        return attempt(Verb::Attack, target);
    const Unit* victim = m_state.unitAt(target);
    const int armour = victim == nullptr ? 0 : victim->profile.armour;
    BestOf<UnitAction, std::int64_t> best(m_random);
    forEachAttack([&](CardIndex equipment, const Attack& attack) {
        const std::int64_t doubleMean = std::max(attack.minDamage - armour, 0) + std::max(attack.maxDamage - armour, 0);
        if (const UnitAction action = attempt(Verb::Attack, target, equipment))
            best.offer(action, doubleMean * mostAp / attack.ap);
    });
    return best.item().value_or(UnitAction{});
}

UnitAction Tactics::follow(const Way& way) const
{
    if (way.firstSteps == 0)
        return {};
    return attempt(Verb::Move, m_state.graph().neighbours(m_unit.hex)[m_random.oneOf(way.firstSteps)]);
}

UnitAction Tactics::approach(std::span<const Hex> targets, int reach) const
{
    if (m_ap == 0 || targets.empty() || targetInReach(m_state, m_unit.hex, targets, reach) != noHex)
        return {};
    return follow(wayIntoReach(m_state, m_unit.hex, gait(), targets, reach));
}

int distanceToEnemy(const State& state, const Unit& unit)
{
    constexpr int nowhere = 4 * limits::mapSide;
    int nearest = nowhere;
    for (const Unit& other : state.units) {
        const int distance = state.graph().distance(unit.hex, other.hex);
        nearest = std::min(nearest, isTarget(unit, other) ? distance : nowhere);
    }
    return nearest;
}

} // namespace hexwright::arena
