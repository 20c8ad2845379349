#pragma once

#include "grid/cell.h"

#include <vector>

namespace hexwright {

/// The side of a cell that faces directions(grid)[direction].
struct CellEdge {
    Cell cell;
    int direction = 0;

    friend constexpr auto operator<=>(CellEdge, CellEdge) = default;
};

/// The cells of a lane or an area, sorted so that those on view are found quickly.
class CellSet {
public:
    explicit CellSet(std::vector<Cell> cells);

    [[nodiscard]] const std::vector<Cell>& cells() const { return m_cells; }
    [[nodiscard]] bool contains(Cell cell) const;
    [[nodiscard]] CellSet within(const CellBox& box) const;
    /// Each border as a closed run of edges: clockwise round the outside, the other way round a hole.
    [[nodiscard]] std::vector<std::vector<CellEdge>> borders(GridKind grid) const;

private:
    std::vector<Cell> m_cells;
};

} // namespace hexwright
