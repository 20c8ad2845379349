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

/// The way that Pathfinder::find() gives where all goals are worth the same, for a fraction of the work.
class WindowSearch {
public:
    WindowSearch(const HexGraph& graph, const HexWindow& window, Hex from, const WindowCosts& costs)
        : m_graph(graph), m_window(window), m_costs(costs), m_start(window.spotOf(graph.cellOf(from)))
    {
    }

    /// Nothing if a way out of the window might be as cheap. The caller knows that none costs `sureCost` or less.
    /// isGoal(hex) decides on the possible goals.
    template <typename IsGoal>
    [[nodiscard]] std::optional<Way> find(int maxCost, int sureCost, const WindowGoals& goals, IsGoal isGoal) const
    {
        const HexBits rim = m_window.rim();
        const HexBits notable = goals.certain | goals.possible | rim;
        Flood flood{.entered = HexBits::only(m_start)};
        int doubtfulCost = (flood.entered & rim).any() ? sureCost + 1 : Pathfinder::anyCost;
        const HexBits around = flood.entered.grown();
        HexBits front = enter(flood, around);
        for (int cost = 1; cost < doubtfulCost; ++cost) {
            if ((front & notable).any()) {
                doubtfulCost = (front & rim).any() ? sureCost + 1 : doubtfulCost;
                if (cost >= doubtfulCost)
                    break;
                if (const HexBits found = goalsAmong(front, goals, isGoal); found.any())
                    return Way{(frontFrom(found, cost) & around).directionsFrom(m_start), cost,
                               hexAt(found.firstSpot())};
            }
            if (cost == maxCost || (!front.any() && !(flood.owing[0] | flood.owing[1] | flood.owing[2]).any()))
                return doubtfulCost == Pathfinder::anyCost ? std::optional(Way{}) : std::nullopt;
            front = enter(flood, front.grown());
        }
        return std::nullopt;
    }

private:
    /// Spreads over the window, a unit of cost at a time.
    struct Flood {
        HexBits entered;
        std::array<HexBits, 3> owing; ///< 1, 2 and 3 more
    };

    [[nodiscard]] Hex hexAt(unsigned spot) const { return m_graph.hexAt(m_window.cellAt(spot)); }

    /// Sets foot on those of the hexes that are new. Returns all whose cost is now paid in full.
    HexBits enter(Flood& flood, const HexBits& hexes) const
    {
        const HexBits fresh = hexes.without(flood.entered);
        flood.entered = flood.entered | hexes;
        const HexBits paid = (fresh & m_costs.one) | flood.owing[0];
        flood.owing = {(fresh & m_costs.two) | flood.owing[1], flood.owing[2], fresh & m_costs.four};
        return paid;
    }

    [[nodiscard]] HexBits goalsAmong(const HexBits& front, const WindowGoals& goals, auto& isGoal) const
    {
        HexBits found = front & goals.certain;
        if (const HexBits open = (front & goals.possible).without(found); open.any()) {
            open.forEachSpot([&](unsigned spot) {
                if (isGoal(hexAt(spot)))
                    found.add(spot);
            });
        }
        return found;
    }

    /// The hexes on which a way of just that cost to the goals begins.
    [[nodiscard]] HexBits frontFrom(const HexBits& goals, int cost) const
    {
        Flood flood;
        HexBits front = enter(flood, goals);
        while (--cost > 0)
            front = enter(flood, front.grown());
        return front;
    }

    const HexGraph& m_graph;
    const HexWindow& m_window;
    const WindowCosts& m_costs;
    unsigned m_start;
};

} // namespace hexwright
