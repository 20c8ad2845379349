#include "rules/arena/ways.h"

#include "grid/far_search.h"
#include "grid/window_search.h"

namespace hexwright::arena {
namespace {

/// With more wild figures, working out all ways at once costs less than a search for each step.
constexpr int smallestCrowd = 100;
/// Each takes memory for the whole map.
constexpr std::size_t mostFields = 16;

bool fitsWindows(const State& state, Gait gait)
{
    return state.ground.fitsWindows || !gait.slowed;
}

/// Gait::costOf(), for all the passable hexes of a window.
WindowCosts costsInWindow(const State& state, const HexWindow& window, Gait gait, const HexBits& passable)
{
    const HexBits slow = gait.slowed ? window.read(state.ground.slow) & passable : HexBits{};
    const HexBits shunned = gait.shunsTraps ? window.read(state.ground.harmful) & passable : HexBits{};
    if (gait.dearestStep < 2)
        return {passable.without(slow | shunned), {}, shunned.without(slow)};
    return {passable.without(slow | shunned), slow.without(shunned), shunned};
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
    if (range > 1) {
        constexpr int acrossTheWindow = 2 * HexBits::side;
        goals.possible = anyOutside ? goals.certain | window.rim() : goals.certain;
        for (int steps = std::min(range, acrossTheWindow); steps > 1; --steps)
            goals.possible = goals.possible.grown();
    }
    return goals;
}

Hex nearestTarget(const State& state, Hex from, const Reach& reach)
{
    return std::ranges::min(reach.targets, {}, [&](Hex target) { return state.graph().distance(from, target); });
}

/// No way into reach that leaves the window costs so little: each column or row that it goes past both its ends adds
/// a step to the straight line.
int costSureToStayIn(const State& state, const HexWindow& window, Hex from, const Reach& reach)
{
    const int depth = window.depthOf(state.cellOf(from));
    int cheapest = Pathfinder::anyCost;
    for (const Hex target : reach.targets) {
        const int detour = std::max(std::min(depth, window.depthOf(state.cellOf(target))), 0);
        cheapest = std::min(cheapest, state.graph().distance(from, target) - reach.range + detour);
    }
    return cheapest - 1;
}

Way searchFar(const State& state, Hex from, Gait gait, const Reach& reach, bool pastUnits)
{
    const auto cost = costsToEnter(state, gait, pastUnits);
    const auto isGoal = [&](Hex hex) { return reach.targetFrom(state, hex) != noHex ? 1 : 0; };
    // The hexes in so long a range are more than those on the way there.
    if (reach.range > HexWindow::margin &&
        state.graph().distance(from, nearestTarget(state, from, reach)) < 2 * reach.range)
        return Pathfinder::local().find(state.graph(), from, Pathfinder::anyCost, cost, isGoal);
    return FarSearch(state.graph(), from, cost, isGoal).find({reach.targets, reach.range});
}

/// Nothing if the way may lead out of the window.
std::optional<Way> searchNear(const State& state, Hex from, Gait gait, const Reach& reach, bool pastUnits)
{
    if (!fitsWindows(state, gait))
        return std::nullopt;
    const Cell here = state.cellOf(from);
    HexWindow window(state.graph().box(), here);
    int sureCost = 0;
    if (!window.showsWholeMap()) {
        const Cell there = state.cellOf(nearestTarget(state, from, reach));
        window = {state.graph().box(), {(here.q + there.q + 1) >> 1, (here.r + there.r) >> 1}};
        if (!window.contains(here) || !window.contains(there))
            return std::nullopt;
        sureCost = costSureToStayIn(state, window, from, reach);
    }
    const WindowCosts costs =
        costsInWindow(state, window, gait, window.read(pastUnits ? state.ground.open : state.ground.free));
    return WindowSearch(state.graph(), window, from, costs)
        .find(Pathfinder::anyCost, sureCost, goalsInWindow(state, window, reach.targets, reach.range),
              [&](Hex hex) { return reach.targetFrom(state, hex) != noHex; });
}

/// addGoals(field) fills a new one. Null if there are too many kinds of walker already.
WayField* fieldFor(State& state, const SharedWays::Walker& wanted, auto addGoals)
{
    auto& fields = state.sharedWays.get().fields;
    for (auto& [walker, field] : fields) {
        if (walker == wanted)
            return &field;
    }
    if (fields.size() == mostFields)
        return nullptr;
    WayField& field = fields.emplace_back(wanted, WayField(state.graph())).second;
    addGoals(field);
    return &field;
}

WayField* fieldIntoReach(State& state, Gait gait, const Reach& reach, bool pastUnits)
{
    SharedWays& shared = state.sharedWays.get();
    if (!std::ranges::equal(shared.targets, reach.targets) || !std::ranges::equal(shared.hidden, reach.hidden)) {
        shared.targets.assign(reach.targets.begin(), reach.targets.end());
        shared.hidden.assign(reach.hidden.begin(), reach.hidden.end());
        std::erase_if(shared.fields, [](const auto& entry) { return entry.first.route == nullptr; });
    }
    return fieldFor(state, {gait.slowed, gait.dearestStep, pastUnits, nullptr, reach.range, reach.lobs},
                    [&](WayField& field) {
                        for (const Hex target : reach.targets) {
                            state.graph().forEachNear(target, reach.range, [&](Hex hex) {
                                if (reach.reaches(state, hex, target))
                                    field.addGoal(hex, target);
                            });
                        }
                    });
}

WayField* fieldOntoRoute(State& state, Gait gait, const Route& route, bool pastUnits)
{
    return fieldFor(state, {gait.slowed, gait.dearestStep, pastUnits, &route}, [&](WayField& field) {
        for (const Hex hex : route.hexes()) {
            if (const std::optional<int> steps = route.stepsToEnd(hex))
                field.addGoal(hex, *steps + 1);
        }
    });
}

Way searchAlong(const State& state, Hex from, Gait gait, const Route& route, int steps, bool pastUnits)
{
    constexpr int usualStep = 2;
    const auto gain = [&](Hex hex) { return std::max(steps - route.stepsToEnd(hex).value_or(steps), 0); };
    const auto cost = costsToEnter(state, gait, pastUnits);
    const Way near = Pathfinder::local().find(state.graph(), from, usualStep, cost, gain);
    return near ? near : FarSearch(state.graph(), from, cost, gain).find({route.hexes()});
}

} // namespace

Way wayIntoReach(const State& state, Hex from, Gait gait, const Reach& reach)
{
    return wayPastUnits(state, from, [&](bool pastUnits) {
        const std::optional<Way> near = searchNear(state, from, gait, reach, pastUnits);
        return near ? *near : searchFar(state, from, gait, reach, pastUnits);
    });
}

Way wayToQuarry(State& state, Hex from, Gait gait, const Reach& reach)
{
    const auto withTarget = [&](Way way) {
        way.goal = way ? reach.targetFrom(state, way.goal) : noHex;
        return way;
    };
    if (state.wildFigures < smallestCrowd || reach.range > limits::reach)
        return withTarget(wayIntoReach(state, from, gait, reach));
    return wayPastUnits(state, from, [&](bool pastUnits) {
        if (const std::optional<Way> near = searchNear(state, from, gait, reach, pastUnits))
            return withTarget(*near);
        WayField* field = fieldIntoReach(state, gait, reach, pastUnits);
        return field != nullptr ? field->wayFrom(from, WayField::Ties::AnyLabel, costsToEnter(state, gait, pastUnits))
                                : withTarget(searchFar(state, from, gait, reach, pastUnits));
    });
}

Way wayAlongRoute(const State& state, Hex from, Gait gait, const Route& route, int steps)
{
    return wayPastUnits(state, from,
                        [&](bool pastUnits) { return searchAlong(state, from, gait, route, steps, pastUnits); });
}

Way wayOntoRoute(State& state, Hex from, Gait gait, const Route& route)
{
    return wayPastUnits(state, from, [&](bool pastUnits) {
        WayField* field = state.wildFigures >= smallestCrowd ? fieldOntoRoute(state, gait, route, pastUnits) : nullptr;
        return field != nullptr
                   ? field->wayFrom(from, WayField::Ties::LowestLabel, costsToEnter(state, gait, pastUnits))
                   : searchAlong(state, from, gait, route, Route::notYetOnIt, pastUnits);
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
    if (!fitsWindows(state, gait)) {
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
    return search.find(maxCost, maxCost, {.certain = rad}, [](Hex /*hex*/) { return false; }).value_or(Way{});
}

} // namespace hexwright::arena
