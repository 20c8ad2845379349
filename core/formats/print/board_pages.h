#pragma once

#include "formats/print/pages.h"
#include "view/board_view.h"

#include <set>

namespace hexwright {

/// How a board at its true size is spread over pages.
struct BoardPlan {
    double scale = 1; ///< page units to a board unit
    QRectF window;    ///< where a page shows its share of the board
    QPointF origin;   ///< the corner of the first page's share, in board units
    QSize grid;
    std::set<std::pair<int, int>> pages; ///< row and column of those with a tile or a picture on them
};

/// `hexSize` is in page units, from side to side. Throws an Error past the page limit.
BoardPlan planBoard(const BoardView& view, const Pages& pages, double hexSize);

/// Starts and spawn points are printed on it. The other pieces are tokens.
void printBoard(Pages& pages, BoardView view, const BoardPlan& plan, bool coordinates);

} // namespace hexwright
