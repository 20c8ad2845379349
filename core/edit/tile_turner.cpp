#include "edit/tile_turner.h"

#include "view/art.h"

#include <cstdlib>

namespace hexwright {

bool standsUpright(const Sprite& sprite)
{
    return !sprite.place.empty() && std::abs(sprite.place.top + sprite.place.height / 2) > Sprite::fineness / 10;
}

TileTurner::TileTurner(std::span<const TileType> types, Tiling tiling, const Isometry& way)
    : m_types(types), m_onScreen{tiling.grid, way.flipped, way.turnsOnScreen(tiling)}
{
    for (TileTypeIndex type = 1; type < firstCustomType; ++type)
        m_standIns[type] = artOf(types, type);
}

Tile TileTurner::operator()(Tile tile) const
{
    const TileArt* art =
        tile.type < firstCustomType ? m_standIns[tile.type] : &m_types[tile.type - firstCustomType].art;
    if (art == nullptr || art->variants.empty())
        return tile;
    Look& look = tile.look;
    const bool chosen = look.variant > 0 && look.variant <= art->variants.size();
    const bool builtIn = tile.type < firstCustomType;
    if (!chosen && (builtIn || art->variants.size() > 1 || art->turns))
        return tile;

    Isometry way = m_onScreen;
    if ((builtIn && !art->turns) || standsUpright(art->variants[chosen ? look.variant - 1 : 0]))
        way.turns = 0;
    look.turn = static_cast<std::uint16_t>(way.facing(look.turn)) & 7U;
    if (way.flipped)
        look.flippedAcross = look.flippedAcross == 0 ? 1 : 0;
    return tile;
}

} // namespace hexwright
