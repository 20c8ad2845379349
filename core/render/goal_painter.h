#pragma once

#include "view/board_view.h"

class QPainter;

namespace hexwright {

/// What wins or loses a board game: the edges to reach, the line that has joined them, and the poisoned cell.
struct Goals {
    std::vector<GoalEdge> edges;
    std::vector<Cell> winningLine;
    std::optional<Cell> poison;

    bool operator==(const Goals&) const = default;
};

void paintGoals(QPainter& painter, Tiling tiling, const Goals& goals);

} // namespace hexwright
