#pragma once

#include "formats/godot/client_tiles.h"
#include "formats/tile_sheet.h"

namespace hexwright::godot {

struct TileSet {
    std::string resource;
    std::vector<TileAddress> addresses; ///< for each of TileSheet::tiles
};

/// Adds a tile set to the scene, with a tile for each of the sheet's, or names the client's own.
TileSet addTileSet(SceneText& scene, const Scenario& scenario, const TileSheet& sheet, const std::string& sheetTexture,
                   const ClientTiles& client);

/// Its type, terrain, level and owner.
Entries factsOf(const Scenario& scenario, Tile tile);

} // namespace hexwright::godot
