#pragma once

#include "model/scenario.h"

namespace hexwright::gladius {

/// The ground of a duel, and the steps between any two of its cells.
class Floor {
public:
    /// So that the table of gaps stays small, and each fits a byte.
    static constexpr int longestSide = 16;
    static constexpr int noWay = 255;

    /// The board is no larger than longestSide.
    explicit Floor(const ScenarioBody& scenario);

    [[nodiscard]] bool has(Cell cell) const { return m_box.contains(cell) && gap(cell, cell) == 0; }
    /// The steps of the shortest walk round the walls. Both cells lie in the box round the tiles.
    [[nodiscard]] int gap(Cell from, Cell to) const { return m_gaps[indexOf(from) * m_cells + indexOf(to)]; }
    /// Whether there is ground one `step` on, and no wall in between if that is diagonal.
    [[nodiscard]] bool leadsOn(Cell from, Cell step) const { return has(from + step) && gap(from, from + step) <= 2; }

private:
    [[nodiscard]] int indexOf(Cell cell) const { return (cell.r - m_box.min.r) * m_box.width() + cell.q - m_box.min.q; }

    CellBox m_box;
    int m_cells;
    std::vector<std::uint8_t> m_gaps;
};

} // namespace hexwright::gladius
