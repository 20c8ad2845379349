#pragma once

#include "grid/cell_table.h"
#include "model/scenario.h"

namespace hexwright {

/// What a step onto difficult ground costs.
enum class Pace { Steps, ActionPoints };

/// Where a unit can walk and see on a map as designed. Walls, spawners and missing cells bar the way; units do not.
class WalkMap {
public:
    static constexpr int unreachable = -1;

    explicit WalkMap(const ScenarioBody& scenario);

    [[nodiscard]] GridKind grid() const { return m_grid; }
    /// Round all tiles.
    [[nodiscard]] const CellBox& box() const { return m_box; }
    [[nodiscard]] bool isOpen(Cell cell) const { return groundAt(cell) >= Ground::Easy; }
    /// The first cell between the two that blocks the line of sight, if one does.
    [[nodiscard]] std::optional<Cell> blocksSight(Cell from, Cell to) const;

    /// The cheapest walks from one cell to all others. It must not outlive its map.
    class Walks {
    public:
        /// Or `unreachable`.
        [[nodiscard]] int costTo(Cell cell) const;
        /// Both ends included; empty if there is no way.
        [[nodiscard]] std::vector<Cell> wayTo(Cell cell) const;

    private:
        friend class WalkMap;
        Walks(const WalkMap& map, Cell from, Pace pace);

        const WalkMap* m_map;
        Cell m_from;
        Pace m_pace;
        CellTable<int> m_costs;
    };

    /// `from` may be a spawner's cell, since its young walk off it.
    [[nodiscard]] Walks walksFrom(Cell from, Pace pace) const { return {*this, from, pace}; }

private:
    enum class Ground : std::uint8_t { Missing, Solid, Easy, Difficult };

    [[nodiscard]] Ground groundAt(Cell cell) const { return m_box.contains(cell) ? m_ground[cell] : Ground::Missing; }
    [[nodiscard]] int costToEnter(Cell cell, Pace pace) const
    {
        return pace == Pace::ActionPoints && groundAt(cell) == Ground::Difficult ? 2 : 1;
    }

    GridKind m_grid;
    CellBox m_box;
    CellTable<Ground> m_ground;
};

} // namespace hexwright
