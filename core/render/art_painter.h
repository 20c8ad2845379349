#pragma once

#include "render/art_set.h"
#include "render/stamper.h"

namespace hexwright {

// The stamper has begun, on `painter`.

/// A tile as the rules view has it.
void stampPlainTile(Stamper& stamper, const BoardView& board, Tile tile, QPointF centre);

/// The art view of a region: the tiles and the decoration, and over them the grid, owners and levels.
void paintArt(QPainter& painter, Stamper& stamper, const BoardView& board, ArtSet& art, const QRectF& region,
              bool grid);

} // namespace hexwright
