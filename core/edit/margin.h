#pragma once

#include "edit/resize.h"

namespace hexwright {

/// Clockwise. On squares a ring takes in the corners, so that a rectangle stays one.
std::span<const Cell> ringSteps(GridKind grid);

/// The cells that growing would add or, with a negative `grow`, that shrinking would remove.
std::vector<Cell> marginOf(Tiling tiling, const TileMap& tiles, int grow, Side side);

} // namespace hexwright
