#pragma once

#include "render/stamper.h"
#include "view/board_view.h"

#include <QColor>

namespace hexwright {

/// Of the highest tower's top over the ground, in board units. A tower stays within its cell, so it hides nothing
/// and a click hits what it seems to.
constexpr double towerRise = 0.6;

/// Ever darker, and gold at the top.
QColor heightColor(int level, int topLevel);

/// Paints a slab for each level above the first, and the level's numeral, over a tile round the origin.
void paintHeight(QPainter& painter, Tiling tiling, int level, int topLevel, Detail detail);

void stampHeights(Stamper& stamper, const BoardView& board, const QRectF& region);

} // namespace hexwright
