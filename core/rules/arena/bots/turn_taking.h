#pragma once

#include "rules/arena/bots/duties.h"
#include "rules/arena/bots/second_thoughts.h"

namespace hexwright::arena {

/// The action of the unit whose turn it is. A seat that must first pick a unit takes one that is escorted, or else the
/// one nearest to an enemy, of those that have an action by plan(tactics). With nothing to do, it ends the turn.
template <typename Plan>
Action actOrEnd(const State& state, Random& random, Purse purse, Plan plan)
{
    const bool isPlain = state.occasions == 0 && state.settings().orderGuard == OrderGuard::None;
    const auto actionBy = [&](const Unit& unit) {
        const Tactics tactics(state, unit, random);
        const UnitAction planned = plan(tactics);
        return isPlain ? tactics.asAction(planned) : withSecondThoughts(tactics, planned, purse);
    };
    if (state.turn.unit != none) {
        const Unit& unit = state.units[state.turn.unit];
        // But for abilities, only heroes have actions that cost no AP.
        const bool mayAct = state.turn.ap > 0 || unit.hero || state.anyoneHeeds(Occasion::Use);
        return (mayAct ? actionBy(unit) : std::nullopt).value_or(endOfTurn(state.turn.seat));
    }
    BestOf<Action> best(random);
    for (const int index : state.playerUnits) {
        const Unit& unit = state.units[index];
        if (!unit.readyFor(state.turn.seat))
            continue;
        if (const std::optional<Action> action = actionBy(unit))
            best.offer(*action,
                       !isPlain && laneOf(state, unit) != nullptr ? 0 : -distanceToEnemy(state, unit, unit.hex));
    }
    return best.item().value_or(endOfTurn(state.turn.seat));
}

} // namespace hexwright::arena
