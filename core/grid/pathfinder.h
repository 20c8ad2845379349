#pragma once

#include "grid/hex_graph.h"

#include <functional>
#include <limits>

namespace hexwright {

/// All the cheapest ways to the best of the nearest goals. Keeping every tie lets the caller choose without
/// favouring a compass direction.
struct Way {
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

    /// costToEnter(hex) is a small number, or 0 where the way is barred; it must bar noHex.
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

    /// The same way as find() gives where all goals are worth the same, by A*. A far goal then costs about the length
    /// of the way, and not the area within that distance. estimate(hex) is 0 on a goal, and differs by at most 1
    /// between neighbours.
    template <typename Cost, typename IsGoal, typename Estimate>
    Way findFar(const HexGraph& graph, Hex from, Cost costToEnter, IsGoal isGoal, Estimate estimate)
    {
        Way way = cheapest(graph, from, anyCost, costToEnter, isGoal, estimate);
        for (int direction = 0; way && direction < 6; ++direction) {
            const Hex next = graph.neighbours(from)[direction];
            const int step = costToEnter(next);
            if (step > 0 && cheapest(graph, next, way.cost - step, costToEnter, isGoal, estimate))
                way.firstSteps |= 1U << direction;
        }
        return way;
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
        unsigned firstSteps = 0;
    };

    struct Lead {
        int bound = 0; ///< on the cost of a whole way through here
        int left = 0;
        Hex hex = noHex;

        auto operator<=>(const Lead&) const = default;
    };

    /// Its cost and goal only.
    Way cheapest(const HexGraph& graph, Hex from, int maxCost, auto& costToEnter, auto& isGoal, auto& estimate)
    {
        begin(graph, from);
        m_leads.clear();
        const auto follow = [&](Hex hex, int cost) {
            m_visits[hex] = {m_search, cost};
            if (const int left = estimate(hex); cost + left <= maxCost) {
                m_leads.push_back({cost + left, left, hex});
                std::ranges::push_heap(m_leads, std::greater());
            }
        };
        for (follow(from, 0); !m_leads.empty();) {
            std::ranges::pop_heap(m_leads, std::greater());
            const Lead lead = m_leads.back();
            m_leads.pop_back();
            const int cost = lead.bound - lead.left;
            if (cost > m_visits[lead.hex].cost)
                continue;
            if (lead.left == 0 && isGoal(lead.hex))
                return {0, cost, lead.hex};
            for (const Hex next : graph.neighbours(lead.hex)) {
                const int step = costToEnter(next);
                if (step > 0 && (m_visits[next].search != m_search || m_visits[next].cost > cost + step))
                    follow(next, cost + step);
            }
        }
        return {};
    }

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
            visit = {m_search, costSoFar + step, firstSteps};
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
    std::vector<Lead> m_leads;
    std::uint64_t m_search = 0;
};

} // namespace hexwright
