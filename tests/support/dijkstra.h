#pragma once

#include "grid/pathfinder.h"

#include <set>

namespace hexwright {

/// The textbook's: the cost from `from` to every hex, or Pathfinder::anyCost.
inline std::vector<int> costsByDijkstra(const HexGraph& graph, Hex from, const auto& costToEnter)
{
    std::vector<int> costs(graph.size(), Pathfinder::anyCost);
    costs[from] = 0;
    for (std::set<std::pair<int, Hex>> open{{0, from}}; !open.empty();) {
        const auto [cost, hex] = open.extract(open.begin()).value();
        for (const Hex next : graph.neighbours(hex)) {
            if (const int step = costToEnter(next); step > 0 && cost + step < costs[next]) {
                costs[next] = cost + step;
                open.emplace(cost + step, next);
            }
        }
    }
    return costs;
}

/// What Pathfinder::find() promises, by one such search from each neighbour.
inline Way wayByDijkstra(const HexGraph& graph, Hex from, const auto& costToEnter, const auto& worth)
{
    Way way;
    std::pair best{Pathfinder::anyCost, 0};
    for (unsigned direction = 0; direction < 6; ++direction) {
        const Hex first = graph.neighbours(from)[direction];
        if (costToEnter(first) == 0)
            continue;
        const std::vector<int> costs = costsByDijkstra(graph, first, costToEnter);
        for (Hex hex = 1; hex < graph.size(); ++hex) {
            if (hex == from || costs[hex] == Pathfinder::anyCost || worth(hex) == 0)
                continue;
            const std::pair rank{costToEnter(first) + costs[hex], -worth(hex)};
            if (rank <= best)
                way = {(rank == best ? way.firstSteps : 0) | 1U << direction, rank.first, hex};
            best = std::min(best, rank);
        }
    }
    return way;
}

} // namespace hexwright
