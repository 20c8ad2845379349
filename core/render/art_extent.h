#pragma once

#include "view/board_view.h"

#include <QRectF>

namespace hexwright {

/// A board's own tiles, or those of a decoration layer.
struct Stratum {
    const TileMap* tiles;
    QPointF shift;     ///< in board units
    int opacity = 100; ///< per cent
    bool isGround = false;
    bool isBottom = false; ///< it is the ground, and no layer lies under it
};

/// Those that show in the art view, from the bottom up. They point into `board`.
std::vector<Stratum> strataOf(const BoardView& board);

/// Gives the bounds of all that the art view may show beyond the cells of the board's own tiles.
void forEachPictureBox(const BoardView& board, const std::function<void(const QRectF&)>& visit);

/// The smallest rectangle round the tiles, their pictures and the decoration. Null without any.
QRectF drawnExtentOf(const BoardView& board);

} // namespace hexwright
