#include "rules/arena/bots/bots.h"

#include "rules/arena/bots/turn_taking.h"

namespace hexwright::arena {
namespace {

UnitAction rushWith(const Tactics& tactics)
{
    const State& state = tactics.state();
    const Unit& unit = tactics.unit();
    if (tactics.ap() == 0)
        return {};
    const auto weakestFirst = [](const Unit& enemy) { return std::numeric_limits<int>::max() - enemy.hp[0]; };
    if (const auto blow = tactics.attackBest(weakestFirst))
        return blow;

    thread_local std::vector<Hex> targets;
    targets.clear();
    for (const Unit& other : state.units) {
        if (isTarget(unit, other))
            targets.push_back(other.hex);
    }
    // Breeders are enemies where they are the goal, or all that is left.
    if (targets.empty() || state.settings().goal == Goal::DestroyBreeders) {
        for (const Spawner& spawner : state.spawners) {
            if (!spawner.isBreeder() || !state.enemies(unit.seat, spawner.payer))
                continue;
            if (const auto blow = tactics.attackOn(spawner.origin.hex))
                return blow;
            targets.push_back(spawner.origin.hex);
        }
    }
    return tactics.approach(targets, tactics.range());
}

} // namespace

Action rushAction(const State& state, Random& random)
{
    return actOrEnd(state, random, Purse::Closed, rushWith);
}

} // namespace hexwright::arena
