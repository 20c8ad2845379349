#pragma once

#include "model/tile_map.h"
#include "render/detail.h"

#include <QColor>

class QPainter;

namespace hexwright {

/// A tile's colour, with its owner's mixed in.
QColor tileFill(std::span<const TileType> custom, Tile tile);

/// Paints a tile that exists round the origin, in board units.
void paintTile(QPainter& painter, GridKind grid, std::span<const TileType> custom, Tile tile, Detail detail);

/// "L3"
QString levelText(int level);

} // namespace hexwright
