#pragma once

#include "model/tile_map.h"

namespace hexwright {

/// Pictures that lie over the tiles, and also where there are none. The rules never read it.
struct DecorationLayer {
    std::string name; ///< unique in its scenario
    TileMap tiles;    ///< only their types and looks count
    bool visible = true;
    int opacity = 100; ///< per cent
    // How far it is shifted, in Sprite::fineness.
    int left = 0;
    int top = 0;
    bool below = false; ///< it lies under the tiles
    UnknownKeys unknown;

    bool operator==(const DecorationLayer&) const = default;
};

} // namespace hexwright
