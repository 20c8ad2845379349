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

    /// costToEnter(hex) is from 1 to 6, or 0 where the way is barred; it must bar noHex.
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
        Way way = cheapest(graph, from, costToEnter, isGoal, estimate);
        for (int direction = 0; way && direction < 6; ++direction) {
            if (leadsToGoal(graph, graph.neighbours(from)[direction], way.cost, costToEnter, isGoal, estimate))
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
    enum class Prospect : std::uint8_t { Untried, Tried, Leads };

    struct Visit {
        std::uint64_t search = 0;
        int cost = 0;
        std::uint8_t firstSteps = 0;
        Prospect prospect = Prospect::Untried; ///< whether a cheapest way is known to go on from here
    };

    struct Lead {
        Hex hex = noHex;
        int cost = 0;
        int nextDirection = 0;
    };

    /// Its cost and goal only.
    Way cheapest(const HexGraph& graph, Hex from, auto& costToEnter, auto& isGoal, auto& estimate)
    {
        begin(graph, from);
        for (std::vector<Lead>& leads : m_leadsByBound)
            leads.clear();
        std::size_t waiting = 0;
        const auto follow = [&](Hex hex, int cost) {
            m_visits[hex] = {m_search, cost};
            m_leadsByBound[(cost + estimate(hex)) % m_leadsByBound.size()].push_back({hex, cost});
            ++waiting;
        };
        follow(from, 0);
        for (int bound = estimate(from); waiting > 0; ++bound) {
            for (std::vector<Lead>& leads = m_leadsByBound[bound % m_leadsByBound.size()]; !leads.empty(); --waiting) {
                const Lead lead = leads.back();
                leads.pop_back();
                if (lead.cost > m_visits[lead.hex].cost)
                    continue;
                if (lead.cost == bound && isGoal(lead.hex))
                    return {0, lead.cost, lead.hex};
                followNeighbours(graph, lead, costToEnter, follow);
            }
        }
        return {};
    }

    void followNeighbours(const HexGraph& graph, const Lead& lead, auto& costToEnter, auto& follow)
    {
        for (const Hex next : graph.neighbours(lead.hex)) {
            const int step = costToEnter(next);
            if (step > 0 && (m_visits[next].search != m_search || m_visits[next].cost > lead.cost + step))
                follow(next, lead.cost + step);
        }
    }

    /// After cheapest(): whether a way of that cost begins on `first`. It goes depth first, and the costs that
    /// cheapest() left keep it to cheapest ways, so all six calls together try a hex once.
    bool leadsToGoal(const HexGraph& graph, Hex first, int wayCost, auto& costToEnter, auto& isGoal, auto& estimate)
    {
        m_trail.clear();
        const auto arrives = [&](Hex hex, int costSoFar) {
            const int cost = costSoFar + costToEnter(hex);
            Visit& visit = m_visits[hex];
            const bool known = visit.search == m_search;
            if (cost == costSoFar || (known && visit.cost < cost))
                return false;
            if (known && visit.prospect != Prospect::Untried)
                return visit.prospect == Prospect::Leads;
            if (cost + estimate(hex) > wayCost)
                return false;
            visit = {m_search, cost, 0, Prospect::Tried};
            m_trail.push_back({hex, cost});
            return cost == wayCost && isGoal(hex);
        };
        for (bool arrived = arrives(first, 0); !arrived;) {
            if (m_trail.empty())
                return false;
            if (Lead& last = m_trail.back(); last.nextDirection < 6)
                arrived = arrives(graph.neighbours(last.hex)[last.nextDirection++], last.cost);
            else
                m_trail.pop_back();
        }
        for (const Lead& lead : m_trail)
            m_visits[lead.hex].prospect = Prospect::Leads;
        return true;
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
    /// By the least that a whole way through them can cost, in a ring: a step adds at most 7 to that.
    std::array<std::vector<Lead>, 8> m_leadsByBound;
    std::vector<Lead> m_trail;
    std::uint64_t m_search = 0;
};

} // namespace hexwright
