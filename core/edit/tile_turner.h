#pragma once

#include "grid/isometry.h"
#include "model/tile_map.h"

namespace hexwright {

/// It rises above its cell, as a tree does. A turn about its own middle would take it off its feet.
bool standsUpright(const Sprite& sprite);

/// Turns and flips the looks of tiles that an Isometry carries elsewhere, so that a road still meets its neighbours.
/// A look that is left to chance stays so. A picture that stands on its cell, as a tree does, is only ever mirrored,
/// and so is that of a built-in type, such as a chest for loot.
class TileTurner {
public:
    /// It refers to `types` while it lives.
    TileTurner(std::span<const TileType> types, Tiling tiling, const Isometry& way);

    [[nodiscard]] Tile operator()(Tile tile) const;

private:
    std::span<const TileType> m_types;
    std::array<const TileArt*, firstCustomType> m_standIns{};
    Isometry m_onScreen; ///< as it would be given for flat tops
};

} // namespace hexwright
