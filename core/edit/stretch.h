#pragma once

#include "edit/resize.h"

namespace hexwright {

/// Moves the pieces and lanes of `result.scenario`, whose tiles were `before`, in proportion to the map's new size on
/// screen. A piece takes the nearest hex that suits it, a start takes its Home along, and a lane goes round walls.
/// A piece that finds no room is left on a hex without a tile. What is lost of a home is listed in `result`, and the
/// homes are left plain in `before`.
void stretchContents(Resized& result, TileMap& before, const Progress& progress);

} // namespace hexwright
