#pragma once

#include "edit/patch.h"
#include "grid/symmetry.h"

namespace hexwright {

/// What a brush lays down. A tile keeps whatever the ink leaves open, and only an ink with a type makes new tiles.
struct Ink {
    std::optional<TileTypeIndex> type;
    std::optional<std::uint8_t> level;
    std::optional<std::uint8_t> owner;

    [[nodiscard]] Tile over(Tile old) const
    {
        return {type.value_or(old.type), level.value_or(old.level), owner.value_or(old.owner)};
    }
};

/// Sets in `painted` what the ink makes of the tiles of `old`, on the cells and their copies. The two may be one map.
void layInk(const TileMap& old, TileMap& painted, std::span<const Cell> cells, Ink ink, const Symmetry& symmetry);

/// Refuses to take the map past its size limit.
Patch paintTiles(std::string scenario, std::vector<Cell> cells, Ink ink, Symmetry symmetry = Symmetry());

/// Puts `tile` on a cell, with the details that another map has on another.
void copyTile(const TileMap& source, Cell from, TileMap& target, Cell to, Tile tile);

/// Why no piece or lane can lie on this cell, if none can.
std::optional<Message> whyNoGround(const ScenarioBody& scenario, Cell cell);

} // namespace hexwright
