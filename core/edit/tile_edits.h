#pragma once

#include "edit/patch.h"

namespace hexwright {

/// The tile that painting `type` over `old` gives: it keeps its level and owner.
constexpr Tile repainted(Tile old, TileTypeIndex type)
{
    old.type = type;
    return old;
}

/// Refuses to take the map past its size limit.
Patch paintTiles(std::string scenario, std::vector<Cell> cells, TileTypeIndex type);
Patch eraseTiles(std::string scenario, std::vector<Cell> cells);

/// Why no piece or lane can lie on this cell, if none can.
std::optional<Message> whyNoGround(const ScenarioBody& scenario, Cell cell);

} // namespace hexwright
