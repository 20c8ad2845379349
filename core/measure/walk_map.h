#pragma once

#include "grid/cell_table.h"
#include "model/scenario.h"

namespace hexwright {

/// Whether every step costs 1, as critters pay, or what the scenario's rules charge a seat.
enum class StepCost { One, ByRules };

/// Where a unit can walk and see on a map as designed. Tiles say what they block, spawners block both where the rules
/// have them, and units block nothing.
class WalkMap {
public:
    static constexpr int unreachable = -1;

    explicit WalkMap(const ScenarioBody& scenario);

    [[nodiscard]] GridKind grid() const { return m_grid; }
    /// Round all tiles.
    [[nodiscard]] const CellBox& box() const { return m_box; }
    [[nodiscard]] bool isOpen(Cell cell) const { return groundAt(cell).open; }

    /// What the rules charge for a step between neighbours, in ticks. A tick is one of their WalkUnit, or a part of a
    /// round.
    [[nodiscard]] int ticksOfStep(Cell from, Cell to) const
    {
        const Ground ground = groundAt(to);
        return (ground.lane && groundAt(from).lane ? m_laneTicks : m_plainTicks) * ground.moveCost;
    }
    /// In whole action points, steps or rounds.
    [[nodiscard]] int costOf(int ticks) const { return ticks <= 0 ? ticks : (ticks + m_wholeTicks - 1) / m_wholeTicks; }

    /// How far one of those can lead.
    [[nodiscard]] int mostStepsPerUnit() const { return m_wholeTicks / m_laneTicks; }

    /// Those who wait to walk on, in the order of their ticks.
    template <typename Walker>
    class Queue {
    public:
        explicit Queue(const WalkMap& map) : m_fronts(map.m_plainTicks * map.m_highestMoveCost + 1) {}

        /// At most one step later than the walker that is being visited.
        void add(int ticks, const Walker& walker)
        {
            m_fronts[ticks % m_fronts.size()].push_back(walker);
            ++m_waiting;
        }

        /// Calls visit(ticks, Walker) until nobody waits.
        void drain(const auto& visit)
        {
            for (int ticks = 0; m_waiting > 0; ++ticks) {
                std::vector<Walker>& front = m_fronts[ticks % m_fronts.size()];
                for (const Walker& walker : front)
                    visit(ticks, walker);
                m_waiting -= front.size();
                front.clear();
            }
        }

    private:
        std::vector<std::vector<Walker>> m_fronts;
        std::size_t m_waiting = 0;
    };

    /// The first cell between the two that blocks the line of sight, if one does.
    [[nodiscard]] std::optional<Cell> sightBlocker(Cell from, Cell to) const;

    /// The cheapest walks from one cell to all others. It must not outlive its map.
    class Walks {
    public:
        /// Or `unreachable`.
        [[nodiscard]] int costTo(Cell cell) const;
        [[nodiscard]] int ticksTo(Cell cell) const { return m_ticks.covers(cell) ? m_ticks[cell] : unreachable; }
        /// Both ends included; empty if there is no way.
        [[nodiscard]] std::vector<Cell> wayTo(Cell cell) const;

    private:
        friend class WalkMap;
        Walks(const WalkMap& map, Cell from, StepCost stepCost);

        [[nodiscard]] int ticksOfStep(Cell from, Cell to) const
        {
            return m_stepCost == StepCost::One ? 1 : m_map->ticksOfStep(from, to);
        }

        const WalkMap* m_map;
        Cell m_from;
        StepCost m_stepCost;
        CellTable<int> m_ticks;
    };

    /// `from` may be a spawner's cell, since its young walk off it.
    [[nodiscard]] Walks walksFrom(Cell from, StepCost stepCost) const { return {*this, from, stepCost}; }

private:
    /// What the scenario's rules make of a cell.
    struct Ground {
        std::uint8_t moveCost = 1;
        bool hasTile : 1 = false;
        bool open : 1 = false;
        bool blocksSight : 1 = false;
        bool lane : 1 = false;
    };

    [[nodiscard]] Ground groundAt(Cell cell) const { return m_box.contains(cell) ? m_ground[cell] : Ground{}; }
    void chargeBySpeed(const ScenarioBody& scenario);

    GridKind m_grid;
    CellBox m_box;
    CellTable<Ground> m_ground;
    int m_highestMoveCost = 1;
    int m_plainTicks = 1;
    int m_laneTicks = 1;
    int m_wholeTicks = 1;
};

} // namespace hexwright
