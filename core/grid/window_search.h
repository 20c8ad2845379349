#pragma once

#include "grid/hex_window.h"
#include "grid/pathfinder.h"

namespace hexwright {

/// The hexes of a window by what it costs to enter them. The others bar the way.
struct WindowCosts {
    HexBits one;
    HexBits two;
    HexBits four;
};

struct WindowGoals {
    HexBits certain;
    HexBits possible; ///< to be asked about when the search gets there
};

/// Spreads over a window, a unit of cost at a time.
class WindowFlood {
public:
    explicit WindowFlood(const WindowCosts& costs, const HexBits& start = {}) : m_costs(costs), m_entered(start) {}

    /// Sets foot on those of the hexes that are new. Returns all whose price is now paid in full.
    HexBits enter(const HexBits& hexes)
    {
        const HexBits fresh = hexes.without(m_entered);
        m_entered = m_entered | hexes;
        const HexBits paid = (fresh & m_costs.one) | m_owing[0];
        m_owing = {(fresh & m_costs.two) | m_owing[1], m_owing[2], fresh & m_costs.four};
        return paid;
    }

    [[nodiscard]] bool isOwed() const { return (m_owing[0] | m_owing[1] | m_owing[2]).any(); }

private:
    const WindowCosts& m_costs;
    HexBits m_entered;
    std::array<HexBits, 3> m_owing; ///< 1, 2 and 3 more
};

/// The directions from a spot in which ways of that cost to the goals begin. No way is cheaper.
inline unsigned firstStepsInWindow(unsigned from, const WindowCosts& costs, const HexBits& goals, int cost)
{
    WindowFlood back(costs);
    HexBits front = back.enter(goals);
    while (--cost > 0)
        front = back.enter(front.grown());
    front = front & HexBits::only(from).grown();
    const auto step = [&](unsigned direction) {
        const Cell offset = hexDirections[direction];
        return static_cast<unsigned>(front.has(from + offset.q * 16 + offset.r)) << direction;
    };
    return step(0) | step(1) | step(2) | step(3) | step(4) | step(5);
}

/// The way that Pathfinder::find() gives where all goals are worth the same, for a fraction of the work. Nothing if
/// the search comes to the window's rim first, and so cannot tell. isGoal(hex) decides on the possible goals.
template <typename IsGoal>
std::optional<Way> findInWindow(const HexGraph& graph, const HexWindow& window, Hex from, int maxCost,
                                const WindowCosts& costs, const WindowGoals& goals, IsGoal isGoal)
{
    const unsigned start = window.spotOf(graph.cellOf(from));
    const HexBits rim = window.rim();
    const HexBits notable = goals.certain | goals.possible | rim;
    HexBits front = HexBits::only(start);
    WindowFlood flood(costs, front);
    for (int cost = 1; cost <= maxCost && (front.any() || flood.isOwed()); ++cost) {
        front = flood.enter(front.grown());
        if (!(front & notable).any())
            continue;
        HexBits found = front & goals.certain;
        for (HexBits open = (front & goals.possible).without(found); open.any();) {
            const unsigned spot = open.firstSpot();
            open = open.without(HexBits::only(spot));
            if (isGoal(graph.hexAt(window.cellAt(spot))))
                found = found | HexBits::only(spot);
        }
        if (found.any())
            return Way{firstStepsInWindow(start, costs, found, cost), cost,
                       graph.hexAt(window.cellAt(found.firstSpot()))};
        if ((front & rim).any())
            return std::nullopt;
    }
    return Way{};
}

} // namespace hexwright
