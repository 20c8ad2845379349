#pragma once

#include "grid/cell.h"

#include <span>
#include <vector>

namespace hexwright {

/// Which way a lane is walked: from its cells nearest to where a unit arrives, to the end farther from those.
/// The rules and the drawing both ask this.
class LaneWalk {
public:
    static constexpr int unreached = -1;

    /// `cells` holds none twice. Results are in their order.
    LaneWalk(GridKind grid, std::vector<Cell> cells);

    /// How far each cell is from the end, along the lane.
    [[nodiscard]] std::vector<int> stepsToEnd(Cell arrival) const;
    /// One shortest way from where the lane is entered to its end, as near its middle as may be.
    [[nodiscard]] std::vector<Cell> wayFrom(Cell arrival) const;

private:
    [[nodiscard]] std::span<const int> neighboursOf(int place) const;
    [[nodiscard]] std::vector<int> entriesFrom(Cell arrival) const;
    /// Measures along the lane from `sources`, and returns the places farthest from them.
    std::vector<int> measure(std::vector<int> sources, std::vector<int>& steps) const;

    GridKind m_grid;
    std::vector<Cell> m_cells;
    std::vector<int> m_neighbours;
    std::vector<std::size_t> m_firstNeighbour; ///< of each cell, and one more
};

} // namespace hexwright
