#pragma once

#include "canvas/board_controller.h"
#include "sim/playback.h"

namespace hexwright {

/// The selection in a game: a cell, or a unit wherever it goes.
class WatchedCell {
public:
    void select(std::optional<Cell> cell) { *this = WatchedCell(cell); }
    /// The unit on the cell, if there is one.
    void selectUnit(Cell cell, const BoardView& board, const Playback& game);
    /// While the unit is off the board, its last cell stays selected.
    void follow(const BoardView& board, const Playback& game);

    explicit WatchedCell(std::optional<Cell> cell = std::nullopt) : m_cell(cell) {}
    [[nodiscard]] std::optional<Cell> cell() const { return m_cell; }
    /// What the unit will do next and why, if the rules move it.
    [[nodiscard]] QString intentText() const;
    void addTo(BoardOverlay& overlay) const;

private:
    std::optional<Cell> m_cell;
    std::optional<int> m_unit;
    std::optional<Intent> m_intent;
};

} // namespace hexwright
