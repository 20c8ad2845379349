#pragma once

#include "view/board_view.h"

#include <QRectF>

class QPainter;

namespace hexwright {

/// Paints what wins or loses a board game: the edges to reach, the line that has joined them, and the poisoned cell.
class GoalPainter {
public:
    /// Returns whether it now looks different.
    bool show(const BoardView& board);
    /// False if the board has none of those.
    bool paint(QPainter& painter) const;

private:
    void paintEdges(QPainter& painter) const;
    void paintWinningLine(QPainter& painter) const;

    GridKind m_grid = GridKind::Hex;
    std::vector<GoalEdge> m_edges;
    std::vector<Cell> m_winningLine;
    std::optional<Cell> m_poison;
};

} // namespace hexwright
