#pragma once

#include "grid/hex_graph.h"

#include <limits>

namespace hexwright {

/// All the cheapest ways to the best of the nearest goals. Keeping every tie lets the caller choose without
/// favouring a compass direction. It is padded to two whole registers, since returning 12 bytes stalls.
struct alignas(8) Way {
    unsigned firstSteps = 0; ///< bit d: a way starts in direction d
    int cost = 0;
    Hex goal = noHex; ///< one of the goals; noHex if none can be reached

    explicit operator bool() const { return goal != noHex; }
};

/// Searches outwards from a hex. It keeps its memory between searches, and touches only the hexes that it reaches.
class Pathfinder {
public:
    static constexpr int anyCost = std::numeric_limits<int>::max();

    /// This thread's own. A search's callbacks must not start another.
    static Pathfinder& local()
    {
        thread_local Pathfinder pathfinder;
        return pathfinder;
    }

    /// costToEnter(hex) is at least 1, or 0 where the way is barred; it must bar noHex.
    /// worth(hex) is 0 unless the hex is a goal, and higher for a better one. `from` is never a goal.
    template <typename Cost, typename Worth>
    Way find(const HexGraph& graph, Hex from, int maxCost, Cost costToEnter, Worth worth)
    {
        begin(graph, from);
        for (int direction = 0; direction < 6; ++direction)
            reach(graph.neighbours(from)[direction], 0, 1U << direction, costToEnter);

        for (int cost = 1; cost <= maxCost && !m_next.empty(); ++cost) {
            std::swap(m_front, m_next);
            m_next.clear();
            if (const Way way = bestGoal(cost, worth))
                return way;
            for (const Hex hex : m_front) {
                if (m_visits[hex].cost > cost) {
                    m_next.push_back(hex);
                    continue;
                }
                for (const Hex neighbour : graph.neighbours(hex))
                    reach(neighbour, cost, m_visits[hex].firstSteps, costToEnter);
            }
        }
        return {};
    }

    /// After a find() that found a way: calls visit(hex) for each hex that it reached at exactly `cost`.
    template <typename Visit>
    void forEachAt(int cost, Visit visit) const
    {
        for (const Hex hex : m_front) {
            if (m_visits[hex].cost == cost)
                visit(hex);
        }
    }

private:
    struct Visit {
        std::uint64_t search = 0;
        int cost = 0;
        std::uint8_t firstSteps = 0;
    };

    void begin(const HexGraph& graph, Hex from)
    {
        if (std::ssize(m_visits) < graph.size())
            m_visits.resize(graph.size());
        m_visits[from] = {++m_search, -1, 0};
        m_next.clear();
    }

    void reach(Hex hex, int costSoFar, unsigned firstSteps, auto& costToEnter)
    {
        const int step = costToEnter(hex);
        if (step == 0)
            return;
        Visit& visit = m_visits[hex];
        // A step's cost depends only on where it ends, so the first way to a hex is a cheapest one.
        if (visit.search != m_search) {
            visit = {m_search, costSoFar + step, static_cast<std::uint8_t>(firstSteps)};
            m_next.push_back(hex);
        } else if (visit.cost == costSoFar + step) {
            visit.firstSteps |= firstSteps;
        }
    }

    Way bestGoal(int cost, auto& worth) const
    {
        Way way{.cost = cost};
        int best = 1;
        forEachAt(cost, [&](Hex hex) {
            const int value = worth(hex);
            if (value < best)
                return;
            way.firstSteps = (value == best ? way.firstSteps : 0) | m_visits[hex].firstSteps;
            way.goal = hex;
            best = value;
        });
        return way;
    }

    std::vector<Visit> m_visits;
    std::vector<Hex> m_front;
    std::vector<Hex> m_next;
    std::uint64_t m_search = 0;
};

} // namespace hexwright
