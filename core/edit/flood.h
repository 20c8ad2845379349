#pragma once

#include "model/scenario.h"

#include <functional>

namespace hexwright {

/// The columns and rows on screen that hold tiles. See screenCell().
CellBox screenBox(Tiling tiling, const TileMap& tiles);

/// The cells joined to `seed` through cells that `belong`, nearest first, and no more than `most`. It keeps to `frame`,
/// a box of columns and rows on screen.
std::vector<Cell> flood(Tiling tiling, Cell seed, const CellBox& frame, const std::function<bool(Cell)>& belongs,
                        std::size_t most = SIZE_MAX);

} // namespace hexwright
