#pragma once

#include "grid/pathfinder.h"

#include <algorithm>

namespace hexwright {

/// The cost from every hex to the nearest goal, for many walkers to share. After a change it works out again only the
/// hexes whose cost that alters.
class WayField {
public:
    explicit WayField(const HexGraph& graph) : m_graph(&graph), m_labels(graph.size()), m_ways(graph.size(), noWay) {}

    /// Of the goals that are equally near, those to which a way's first steps lead.
    enum class Ties { AnyLabel, LowestLabel };

    /// `label` is above 0. Of a hex's labels, the lowest counts.
    void addGoal(Hex hex, int label)
    {
        m_labels[hex] = m_labels[hex] == noLabel ? label : std::min(m_labels[hex], label);
        noteChange(hex);
    }

    /// What it costs to enter may have changed.
    void noteChange(Hex hex) { m_changed.push_back(hex); }

    /// As Pathfinder::find() gives it, but with the lowest label of the nearest goals as its `goal`. `from` is no goal.
    template <typename Cost>
    Way wayFrom(Hex from, Ties ties, Cost costToEnter)
    {
        if (!m_changed.empty()) {
            forgetBrokenWays(costToEnter);
            spreadNewWays(costToEnter);
        }
        const Rest best = bestBeside(from);
        if (best == noWay)
            return {};
        Way way{0, costOf(best), static_cast<Hex>(best % costUnit)};
        const Rest worst = ties == Ties::LowestLabel ? best : (way.cost + 1) * costUnit - 1;
        for (unsigned direction = 0; direction < 6; ++direction)
            way.firstSteps |= (m_ways[m_graph->neighbours(from)[direction]] <= worst ? 1U : 0U) << direction;
        return way;
    }

private:
    /// The cost of entering a hex and going on from it, in costUnits, plus the label that this leads to.
    using Rest = std::int64_t;
    static constexpr Rest costUnit = Rest{1} << 32U;
    static constexpr Rest noWay = std::numeric_limits<Rest>::max();

    static constexpr int noLabel = 0;

    static int costOf(Rest rest) { return static_cast<int>(rest / costUnit); }

    [[nodiscard]] Rest bestBeside(Hex hex) const
    {
        Rest best = noWay;
        for (const Hex next : m_graph->neighbours(hex))
            best = std::min(best, m_ways[next]);
        return best;
    }

    /// As its neighbours have it.
    [[nodiscard]] Rest bestFrom(Hex hex, auto& costToEnter) const
    {
        const int step = costToEnter(hex);
        const Rest onward = m_labels[hex] != noLabel ? m_labels[hex] : bestBeside(hex);
        return step == 0 || onward == noWay ? noWay : onward + step * costUnit;
    }

    /// Adds the hexes that lose their way to m_changed.
    void forgetBrokenWays(auto& costToEnter)
    {
        m_front = m_changed;
        while (!m_front.empty()) {
            const Hex hex = m_front.back();
            m_front.pop_back();
            const Rest known = m_ways[hex];
            if (known == noWay || bestFrom(hex, costToEnter) <= known)
                continue;
            m_ways[hex] = noWay;
            m_changed.push_back(hex);
            for (const Hex next : m_graph->neighbours(hex)) {
                if (m_ways[next] > known && m_ways[next] != noWay)
                    m_front.push_back(next);
            }
        }
    }

    /// From the changed hexes, cheapest first.
    void spreadNewWays(auto& costToEnter)
    {
        m_starts.clear();
        for (const Hex hex : m_changed) {
            if (const Rest best = bestFrom(hex, costToEnter); best < m_ways[hex])
                m_starts.emplace_back(best, hex);
        }
        m_changed.clear();
        std::ranges::sort(m_starts, std::greater{});
        for (int cost = 0; !m_front.empty() || !m_starts.empty(); ++cost) {
            cost = m_front.empty() ? costOf(m_starts.back().first) : cost;
            for (; !m_starts.empty() && costOf(m_starts.back().first) == cost; m_starts.pop_back())
                offer(m_starts.back().second, m_starts.back().first, m_front);
            for (const Hex hex : m_front)
                spreadFrom(hex, cost, costToEnter);
            std::swap(m_front, m_next);
            m_next.clear();
        }
    }

    void spreadFrom(Hex hex, int cost, auto& costToEnter)
    {
        const Rest rest = m_ways[hex];
        if (costOf(rest) > cost) {
            m_next.push_back(hex);
            return;
        }
        for (const Hex next : m_graph->neighbours(hex)) {
            if (const int step = m_ways[next] > rest + costUnit ? costToEnter(next) : 0; step > 0)
                offer(next, rest + step * costUnit, m_next);
        }
    }

    void offer(Hex hex, Rest rest, std::vector<Hex>& list)
    {
        if (rest < m_ways[hex]) {
            m_ways[hex] = rest;
            list.push_back(hex);
        }
    }

    const HexGraph* m_graph;
    std::vector<int> m_labels; ///< of the goals
    std::vector<Rest> m_ways;
    std::vector<Hex> m_changed;
    std::vector<std::pair<Rest, Hex>> m_starts;
    std::vector<Hex> m_front;
    std::vector<Hex> m_next;
};

} // namespace hexwright
