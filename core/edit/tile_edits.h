#pragma once

#include "edit/patch.h"
#include "grid/symmetry.h"

namespace hexwright {

/// What a brush lays down. A tile keeps whatever the ink leaves open, and only an ink with a type makes new tiles.
struct Ink {
    std::optional<TileTypeIndex> type;
    std::optional<std::uint8_t> level;
    std::optional<std::uint8_t> owner;
    /// Chance settles now what this leaves open, so that the tile looks the same wherever it is moved.
    std::optional<Look> look;
    int roll = 0;      ///< with another, chance picks anew
    std::string layer; ///< a decoration layer, in place of the tiles. It is made if it is missing

    [[nodiscard]] Tile over(Tile old) const
    {
        const TileTypeIndex laid = type.value_or(old.type);
        return {laid, level.value_or(old.level), owner.value_or(old.owner),
                look.value_or(laid == old.type ? old.look : Look{})};
    }
};

/// Sets in `painted` what the ink makes of the scenario's tiles, on the cells and their copies. It may be one of the
/// scenario's own maps.
void layInk(const ScenarioBody& scenario, TileMap& painted, std::span<const Cell> cells, Ink ink,
            const Symmetry& symmetry);

/// Refuses to take the map past its size limit, and to paint on a hidden layer.
Patch paintTiles(std::string scenario, std::vector<Cell> cells, Ink ink, Symmetry symmetry = Symmetry());

/// Puts `tile` on a cell, with the details that another map has on another.
void copyTile(const TileMap& source, Cell from, TileMap& target, Cell to, Tile tile);

/// Why no piece or lane can lie on this cell, if none can.
std::optional<Message> whyNoGround(const ScenarioBody& scenario, Cell cell);

} // namespace hexwright
