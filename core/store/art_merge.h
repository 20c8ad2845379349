#pragma once

#include "model/card_layout.h"
#include "model/tile_type.h"
#include "store/three_way.h"

namespace hexwright {

TileType joinTileTypes(const TileType& base, const TileType& ours, const TileType& theirs, const Clashes& clashes);
CardLayout joinLayouts(const CardLayout& base, const CardLayout& ours, const CardLayout& theirs,
                       const Clashes& clashes);

} // namespace hexwright
