#pragma once

#include "edit/resize.h"

namespace hexwright {

/// The cells that growing would add or, with a negative `grow`, that shrinking would remove.
std::vector<Cell> marginOf(GridKind grid, const TileMap& tiles, int grow, Side side);

} // namespace hexwright
