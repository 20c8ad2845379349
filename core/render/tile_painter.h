#pragma once

#include "model/tile_map.h"
#include "render/detail.h"

#include <QColor>

class QPainter;

namespace hexwright {

/// A tile's colour, with its owner's mixed in.
QColor tileFill(std::span<const TileType> custom, Tile tile);

/// The ids of the ready-made types have icons of their own. Any other has that of the type that it behaves as.
std::string_view tileIcon(std::span<const TileType> custom, TileTypeIndex type);

/// Paints a tile that exists round the origin, in board units.
void paintTile(QPainter& painter, Tiling tiling, std::span<const TileType> custom, Tile tile, Detail detail);

/// Its owner and its level, over art.
void paintTileMarks(QPainter& painter, Tiling tiling, Tile tile, Detail detail);

/// The same for tiles that look the same in the rules view. It has 32 bits.
quint64 plainTileKey(Tile tile);

/// "L3"
QString levelText(int level);

} // namespace hexwright
