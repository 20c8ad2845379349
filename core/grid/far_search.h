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
            if (const std::optional<Lead> arrival = followLeads())
                return {firstStepsBeside(*arrival), m_bound, arrival->goal};
            if (isShutIn())
                break;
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
        if (visit.search == m_memory.search && visit.cost <= lead.cost - (visit.worth < lead.worth ? 1 : 0))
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

    [[nodiscard]] bool isOutdated(const Lead& lead) const
    {
        const Visit& visit = m_memory.visits[lead.hex];
        return visit.cost != lead.cost || visit.worth != lead.worth;
    }

    /// Depth first, and those of the best goals first, until one is next to the walker. That one stays on the list.
    std::optional<Lead> followLeads()
    {
        std::vector<Lead>& leads = m_memory.now;
        if (!std::ranges::is_sorted(leads, {}, &Lead::worth))
            std::ranges::sort(leads, {}, [](const Lead& lead) { return std::tuple(lead.worth, lead.cost, lead.hex); });
        while (!leads.empty()) {
            const Lead lead = leads.back();
            if (isOutdated(lead)) {
                leads.pop_back();
            } else if (awayOf(lead.hex) == 1) {
                return lead;
            } else if (!goStraight(lead)) {
                leads.pop_back();
                branchOut(lead);
            }
        }
        return std::nullopt;
    }

    /// Follows the leads that are as good, for as long as they may come to the walker from a new side.
    unsigned firstStepsBeside(const Lead& arrival)
    {
        constexpr unsigned allSteps = 0b111111;
        unsigned open = 0;
        for (const Lead& goal : m_memory.goals)
            open |= goal.worth == arrival.worth ? stepsInTime(goal, allSteps & ~open) : 0;
        unsigned steps = 0;
        std::vector<Lead>& leads = m_memory.now;
        while (open != 0 && !leads.empty() && leads.back().worth == arrival.worth) {
            const Lead lead = leads.back();
            const unsigned inTime = stepsInTime(lead, open);
            if (inTime != 0 && awayOf(lead.hex) == 1) {
                steps |= inTime;
                open &= ~inTime;
            } else if (inTime == 0 || !goStraight(lead)) {
                leads.pop_back();
                if (inTime != 0)
                    branchOutNow(lead);
            }
        }
        return steps;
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
        ++m_branchings;
        for (const Hex next : m_graph.neighbours(lead.hex)) {
            if (const int step = m_costToEnter(next); step > 0)
                offer({next, lead.cost + step, lead.worth, lead.goal});
        }
    }

    void branchOutNow(const Lead& lead)
    {
        ++m_branchings;
        for (const Hex next : m_graph.neighbours(lead.hex)) {
            if (const Lead onward{next, lead.cost + 1, lead.worth, lead.goal};
                boundOf(onward) == m_bound && m_costToEnter(next) == 1 && improves(onward))
                m_memory.now.push_back(onward);
        }
    }

    /// Those of the first steps by which a way through the lead would cost m_bound, if nothing lay between.
    [[nodiscard]] unsigned stepsInTime(const Lead& lead, unsigned steps) const
    {
        unsigned inTime = 0;
        for (; steps != 0; steps &= steps - 1) {
            const int direction = std::countr_zero(steps);
            const Hex first = m_graph.neighbours(m_from)[direction];
            const int step = m_costToEnter(first);
            const int rest = first == lead.hex ? 0 : step + m_graph.distance(first, lead.hex) - 1;
            inTime |= static_cast<unsigned>(step > 0 && lead.cost + rest <= m_bound) << direction;
        }
        return inTime;
    }

    /// Looks from the walker's end now and then, or it would take the whole map to learn that.
    bool isShutIn()
    {
        if (m_branchings < m_nextLook)
            return false;
        m_nextLook = 2 * m_branchings;
        int patience = m_branchings / 8;
        return !Pathfinder::local().find(m_graph, m_from, Pathfinder::anyCost, m_costToEnter,
                                         [&](Hex hex) { return --patience < 0 || m_worth(hex) > 0; });
    }

    const HexGraph& m_graph;
    Hex m_from;
    Cost m_costToEnter;
    Worth m_worth;
    Memory& m_memory;
    int m_bound = 0; ///< no way costs less
    int m_branchings = 0;
    int m_nextLook = 128;
};

} // namespace hexwright
