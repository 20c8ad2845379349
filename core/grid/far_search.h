#pragma once

#include "grid/pathfinder.h"

#include <algorithm>
#include <bit>
#include <tuple>

namespace hexwright {

/// Every goal lies within `radius` of one of the centres.
struct GoalDiscs {
    std::span<const Hex> centres;
    int radius = 0;
};

/// The way that Pathfinder::find() gives, by A* from the goals back to the walker. A far goal then costs about the
/// length of the way, and not the area within that distance, and a goal that is shut in costs next to nothing.
template <typename Cost, typename Worth>
class FarSearch {
public:
    /// See Pathfinder::find() for the functions.
    FarSearch(const HexGraph& graph, Hex from, Cost costToEnter, Worth worth)
        : m_graph(graph), m_from(from), m_costToEnter(costToEnter), m_worth(worth), m_memory(localMemory())
    {
        if (std::ssize(m_memory.visits) < graph.size())
            m_memory.visits.resize(graph.size());
        m_memory.visits[from] = {++m_memory.search};
        m_memory.goals.clear();
        m_memory.now.clear();
        m_memory.later.clear();
    }

    Way find(const GoalDiscs& discs)
    {
        if (std::ranges::none_of(m_graph.neighbours(m_from), m_costToEnter))
            return {};
        int nearest = Pathfinder::anyCost;
        int farthest = 0;
        for (const Hex centre : discs.centres) {
            nearest = std::min(nearest, awayOf(centre) - discs.radius);
            farthest = std::max(farthest, awayOf(centre) + discs.radius);
        }
        for (m_bound = std::max(nearest, 1); m_bound <= farthest || !m_memory.later.empty(); ++m_bound) {
            takeUpLeads();
            if (m_bound <= farthest)
                addGoals(discs);
            if (const std::optional<Way> way = followLeads())
                return *way;
        }
        return {};
    }

private:
    struct Lead {
        Hex hex = noHex;
        int cost = 0; ///< of entering it and going on to the goal
        int worth = 0;
        Hex goal = noHex;
    };

    struct Visit {
        std::uint64_t search = 0;
        int cost = 0;
        int worth = 0;
    };

    struct Memory {
        std::uint64_t search = 0;
        std::vector<Visit> visits;
        std::vector<Lead> goals;
        std::vector<Lead> now; ///< a whole way through them may cost just m_bound
        std::vector<Lead> later;
    };

    static Memory& localMemory()
    {
        thread_local Memory memory;
        return memory;
    }

    [[nodiscard]] int awayOf(Hex hex) const { return m_graph.distance(m_from, hex); }
    [[nodiscard]] int boundOf(const Lead& lead) const { return lead.cost + awayOf(lead.hex) - 1; }

    /// Notes it, if it is the best so far from its hex.
    bool improves(const Lead& lead)
    {
        Visit& visit = m_memory.visits[lead.hex];
        if (visit.search == m_memory.search && std::pair(visit.cost, -visit.worth) <= std::pair(lead.cost, -lead.worth))
            return false;
        visit = {m_memory.search, lead.cost, lead.worth};
        return true;
    }

    void offer(const Lead& lead)
    {
        if (improves(lead))
            (boundOf(lead) == m_bound ? m_memory.now : m_memory.later).push_back(lead);
    }

    void takeUpLeads()
    {
        std::size_t kept = 0;
        for (const Lead lead : m_memory.later) {
            if (boundOf(lead) == m_bound)
                m_memory.now.push_back(lead);
            else
                m_memory.later[kept++] = lead;
        }
        m_memory.later.resize(kept);
    }

    /// Those that are m_bound away.
    void addGoals(const GoalDiscs& discs)
    {
        const auto consider = [&](Hex hex) {
            const int cost = awayOf(hex) == m_bound ? m_costToEnter(hex) : 0;
            if (const int worth = cost > 0 ? m_worth(hex) : 0; worth > 0)
                offer(m_memory.goals.emplace_back(Lead{hex, cost, worth, hex}));
        };
        for (const Hex centre : discs.centres) {
            if (std::abs(awayOf(centre) - m_bound) <= discs.radius)
                m_graph.forEachNear(centre, discs.radius, consider);
        }
    }

    /// Depth first, and those of the best goals first. Nothing if the way costs more than m_bound.
    std::optional<Way> followLeads()
    {
        std::vector<Lead>& leads = m_memory.now;
        if (!std::ranges::is_sorted(leads, {}, &Lead::worth))
            std::ranges::sort(leads, {}, [](const Lead& lead) { return std::tuple(lead.worth, lead.cost, lead.hex); });
        Way way;
        int bestWorth = 0;
        unsigned wanted = ~0U;
        while (!leads.empty() && leads.back().worth >= bestWorth && way.firstSteps != wanted) {
            const Lead lead = leads.back();
            if (const Visit& visit = m_memory.visits[lead.hex]; visit.cost != lead.cost || visit.worth != lead.worth) {
                leads.pop_back();
            } else if (awayOf(lead.hex) == 1) {
                leads.pop_back();
                if (!way) {
                    way = {0, m_bound, lead.goal};
                    bestWorth = lead.worth;
                    wanted = possibleFirstSteps(bestWorth);
                }
                way.firstSteps |= 1U << directionAlong(m_graph.cellOf(lead.hex) - m_graph.cellOf(m_from));
            } else if (!goStraight(lead)) {
                leads.pop_back();
                branchOut(lead);
                if (isShutIn())
                    return Way{};
            }
        }
        return way ? std::optional(way) : std::nullopt;
    }

    /// Towards the walker, as far as the ground is plain. The hexes on the way stay on the list, to branch out from.
    bool goStraight(Lead lead)
    {
        const int before = lead.cost;
        Cell left = m_graph.cellOf(m_from) - m_graph.cellOf(lead.hex);
        while (lead.cost < m_bound) {
            const int direction = directionAlong(left);
            const Lead next{m_graph.neighbours(lead.hex)[direction], lead.cost + 1, lead.worth, lead.goal};
            if (m_costToEnter(next.hex) != 1 || !improves(next))
                break;
            m_memory.now.push_back(next);
            lead = next;
            left = left - hexDirections[direction];
        }
        return lead.cost > before;
    }

    void branchOut(const Lead& lead)
    {
        for (const Hex next : m_graph.neighbours(lead.hex)) {
            if (const int step = m_costToEnter(next); step > 0)
                offer({next, lead.cost + step, lead.worth, lead.goal});
        }
    }

    /// Those that straight lines do not rule out. Once all of them are confirmed, the search can stop.
    [[nodiscard]] unsigned possibleFirstSteps(int worth) const
    {
        unsigned steps = 0;
        for (unsigned direction = 0; direction < 6; ++direction) {
            const Hex first = m_graph.neighbours(m_from)[direction];
            const int step = m_costToEnter(first);
            for (const Lead& goal : m_memory.goals) {
                const int least = goal.hex == first ? step : step + m_graph.distance(first, goal.hex) - 1 + goal.cost;
                steps |= static_cast<unsigned>(step > 0 && goal.worth == worth && least <= m_bound) << direction;
            }
        }
        return steps;
    }

    /// Looks from the walker's end now and then, or it would take the whole map to learn that.
    bool isShutIn()
    {
        if (!std::has_single_bit(++m_branchings) || m_branchings < 128)
            return false;
        unsigned patience = m_branchings / 8;
        return !Pathfinder::local().find(m_graph, m_from, Pathfinder::anyCost, m_costToEnter, [&](Hex hex) {
            patience -= patience > 0 ? 1 : 0;
            return patience == 0 || m_worth(hex) > 0;
        });
    }

    const HexGraph& m_graph;
    Hex m_from;
    Cost m_costToEnter;
    Worth m_worth;
    Memory& m_memory;
    int m_bound = 0; ///< no way costs less
    unsigned m_branchings = 0;
};

} // namespace hexwright
