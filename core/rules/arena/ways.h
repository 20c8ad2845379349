#pragma once

#include "grid/pathfinder.h"
#include "rules/arena/queries.h"

namespace hexwright::arena {

// Each gives the way through free hexes or, if units bar every one, as if they were not there. Only first steps onto
// free hexes are kept, so a way without any is blocked.

/// search(costToEnter) finds the way. It is not asked for a free one unless `mayBeOpen`.
template <typename Cost, typename Search>
Way wayPastUnits(const State& state, Hex from, Cost stepCost, bool mayBeOpen, Search search)
{
    if (mayBeOpen) {
        if (const Way open = search([&](Hex hex) { return state.places[hex].free ? stepCost(hex) : 0; }))
            return open;
    }
    Way barred = search([&](Hex hex) { return state.places[hex].solid ? 0 : stepCost(hex); });
    barred.firstSteps &= freeDirections(state, from);
    return barred;
}

/// To the nearest goal. See Pathfinder::find().
template <typename Cost, typename Worth>
Way wayTowards(const State& state, Hex from, Cost stepCost, Worth worth)
{
    return wayPastUnits(state, from, stepCost, true, [&](auto cost) {
        return Pathfinder::local().find(state.graph(), from, Pathfinder::anyCost, cost, worth);
    });
}

/// The first of the targets that an attack of that range reaches from a hex, or noHex.
inline Hex targetInReach(const State& state, Hex from, std::span<const Hex> targets, int range)
{
    const auto found = std::ranges::find_if(targets, [&](Hex target) { return inReach(state, from, target, range); });
    return found == targets.end() ? noHex : *found;
}

/// To the nearest hex that has one of the targets in reach. There are some, and `from` is no such hex.
template <typename Cost>
Way wayIntoReach(const State& state, Hex from, Cost stepCost, std::span<const Hex> targets, int range)
{
    // Nearer than this, looking everywhere is quicker than keeping a heap.
    constexpr int farAway = 12;
    const auto isGoal = [&](Hex hex) { return targetInReach(state, hex, targets, range) != noHex; };
    const auto estimate = [&](Hex hex) {
        int nearest = std::numeric_limits<int>::max();
        for (const Hex target : targets)
            nearest = std::min(nearest, state.graph().distance(hex, target));
        return std::max(nearest - range, 0);
    };
    const bool far = estimate(from) > farAway;
    // It would take the whole map to learn that a surrounded target cannot be reached.
    const bool mayBeOpen =
        range > 1 || std::ranges::any_of(targets, [&](Hex target) { return freeDirections(state, target) != 0; });
    return wayPastUnits(state, from, stepCost, mayBeOpen, [&](auto cost) {
        Pathfinder& paths = Pathfinder::local();
        return far ? paths.findFar(state.graph(), from, cost, isGoal, estimate)
                   : paths.find(state.graph(), from, Pathfinder::anyCost, cost, isGoal);
    });
}

} // namespace hexwright::arena
