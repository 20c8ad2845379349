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
    const int armour = victim == nullptr ? 0 : armourAgainst(m_unit, *victim);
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
    if (m_ap == 0 || targets.empty())
        return {};
    Hex nearest = noHex;
    if (m_state.occasions != 0) {
        nearest = std::ranges::min(targets, {}, [&](Hex hex) { return m_state.graph().distance(m_unit.hex, hex); });
        const Spot there = occupantAt(m_state, nearest);
        if (there.isSomebody() && auraOf(m_state, there).has(Trait::Hidden) &&
            m_unit.profile.opposes(seatOf(m_state, there)))
            reach = 1;
    }
    if (Reach{targets, reach}.targetFrom(m_state, m_unit.hex) != noHex)
        return {};
    const Way way = wayIntoReach(m_state, m_unit.hex, gait(), {targets, reach});
    m_heading = {nearest, reach, way ? way.cost : limits::number};
    return follow(way);
}

int Tactics::rangeOfUses() const
{
    int range = 1;
    forEachAbility(m_state, unitSpot(m_state.places[m_unit.hex].unit), ownBit(Occasion::Use),
                   [&](int ability, int /*copies*/) {
                       const AbilityRule& rule = m_state.ability(ability);
                       if (rule.aim == Aiming::Enemy || rule.aim == Aiming::Hex)
                           range = std::max(range, rule.range);
                   });
    return range;
}

UnitAction Tactics::attackOnTauntingBreeder() const
{
    for (const Spawner& spawner : m_state.spawners) {
        if (!spawner.isBreeder() || !spawner.aura.has(Trait::Taunts))
            continue;
        if (const UnitAction blow = attackOn(spawner.origin.hex))
            return blow;
    }
    return {};
}

int distanceToEnemy(const State& state, const Unit& unit, Hex from)
{
    constexpr int nowhere = 4 * limits::mapSide;
    int nearest = nowhere;
    for (const Unit& other : state.units) {
        const int distance = state.graph().distance(from, other.hex);
        nearest = std::min(nearest, isTarget(unit, other) ? distance : nowhere);
    }
    return nearest;
}

} // namespace hexwright::arena
