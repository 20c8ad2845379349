#pragma once

#include "render/colors.h"
#include "render/ground_painter.h"

namespace hexwright {

/// Paints a whole board to fill `target`, on any paint device. It has no background.
void paintBoard(QPainter& painter, const BoardView& board, const QRectF& target, const GroundStyle& style = {});

// Square pictures on a clear background, for palettes and legends.
QImage tokenImage(const Token& token, int pixels);
QImage tileImage(GridKind grid, std::span<const TileType> custom, Tile tile, int pixels);
QImage laneImage(int pixels);

} // namespace hexwright
