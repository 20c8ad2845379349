#include "rules/arena/ways.h"

#include "grid/window_search.h"

namespace hexwright::arena {
namespace {

/// Gait::costOf(), for all the passable hexes of a window.
WindowCosts costsInWindow(const State& state, const HexWindow& window, Gait gait, const HexBits& passable)
{
    const HexBits slow = gait.slowed ? window.read(state.ground.slow) & passable : HexBits{};
    const HexBits shunned = gait.shunsTraps ? window.read(state.ground.harmful) & passable : HexBits{};
    return {passable.without(slow | shunned), slow, shunned};
}

WindowGoals goalsInWindow(const State& state, const HexWindow& window, std::span<const Hex> targets, int range)
{
    HexBits inside;
    bool anyOutside = false;
    for (const Hex target : targets) {
        if (const Cell cell = state.cellOf(target); window.contains(cell))
            inside.add(window.spotOf(cell));
        else
            anyOutside = true;
    }
    WindowGoals goals{.certain = inside.grown()};
    if (range > 1 || anyOutside) {
        constexpr int acrossTheWindow = 2 * HexBits::side;
        goals.possible = anyOutside ? goals.certain | window.rim() : goals.certain;
        for (int steps = std::min(range, acrossTheWindow); steps > 1; --steps)
            goals.possible = goals.possible.grown();
    }
    return goals;
}

/// In a straight line.
int stepsIntoRange(const State& state, Hex from, std::span<const Hex> targets, int range)
{
    int nearest = std::numeric_limits<int>::max();
    for (const Hex target : targets)
        nearest = std::min(nearest, state.graph().distance(from, target));
    return std::max(nearest - range, 0);
}

} // namespace

Way wayIntoReach(const State& state, Hex from, Gait gait, std::span<const Hex> targets, int range)
{
    const HexGraph& graph = state.graph();
    const auto isGoal = [&](Hex hex) { return targetInReach(state, hex, targets, range) != noHex; };
    const auto estimate = [&](Hex hex) { return stepsIntoRange(state, hex, targets, range); };
    const HexWindow window(graph.box(), graph.cellOf(from));
    const bool near = state.ground.fitsWindows && (window.showsWholeMap() || estimate(from) <= HexWindow::margin + 1);
    const WindowGoals goals = near ? goalsInWindow(state, window, targets, range) : WindowGoals{};

    return wayPastUnits(state, from, [&](bool pastUnits) {
        if (near) {
            const WindowCosts costs =
                costsInWindow(state, window, gait, window.read(pastUnits ? state.ground.open : state.ground.free));
            if (const auto way = WindowSearch(graph, window, from, costs).find(Pathfinder::anyCost, goals, isGoal))
                return *way;
        }
        // It would take the whole map to learn that a surrounded target cannot be reached.
        const auto isSurrounded = [&](Hex target) { return freeDirections(state, target) == 0; };
        if (!pastUnits && range == 1 && std::ranges::all_of(targets, isSurrounded))
            return Way{};
        return Pathfinder::local().findFar(graph, from, costsToEnter(state, gait, pastUnits), isGoal, estimate);
    });
}

Way wayToRad(const State& state, Hex from, Gait gait, int maxCost)
{
    const HexWindow window(state.graph().box(), state.cellOf(from));
    HexBits rad = window.read(state.ground.treasure);
    for (const DroppedRad& drop : state.drops) {
        if (state.graph().distance(from, drop.hex) <= maxCost)
            rad.add(window.spotOf(state.cellOf(drop.hex)));
    }
    if (!rad.any())
        return {};
    if (!state.ground.fitsWindows) {
        const auto cost = [&](Hex hex) {
            const Place& place = state.places[hex];
            return place.free && !place.harmful ? gait.costOf(place) : 0;
        };
        return Pathfinder::local().find(state.graph(), from, maxCost, cost, [&](Hex hex) {
            return (rad & HexBits::only(window.spotOf(state.cellOf(hex)))).any();
        });
    }
    const HexBits passable = window.read(state.ground.free).without(window.read(state.ground.harmful));
    const WindowCosts costs = costsInWindow(state, window, gait, passable);
    const WindowSearch search(state.graph(), window, from, costs);
    return search.find(maxCost, {.certain = rad}, [](Hex /*hex*/) { return false; }).value_or(Way{});
}

} // namespace hexwright::arena
