#pragma once

#include "model/tile_type.h"

namespace hexwright {

/// A part of a tile type that a scenario can override alone.
struct TileTypeMember {
    std::string_view id; ///< its key in JSON
    Message title;
    bool (*sameIn)(const TileType& a, const TileType& b);
    void (*copy)(const TileType& from, TileType& to);
};

/// All but the id.
std::span<const TileTypeMember> tileTypeMembers();

} // namespace hexwright
