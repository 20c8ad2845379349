#pragma once

#include "base/error.h"
#include "grid/tiling.h"
#include "model/tile_type.h"

#include <QString>

namespace hexwright {

/// Reads a tileset of Tiled, as XML or JSON: a type such as "terrain-5" for each tile that shows anything, with one
/// sprite as wide as a cell. It has a name only if the tile has a class or a file. Its probability is its weight, and
/// its property "tileType" says how it behaves. Throws an Error that names the file, the place and the cause.
std::vector<TileType> readTilesetFile(const QString& path, Tiling tiling, Notices& notices);

} // namespace hexwright
