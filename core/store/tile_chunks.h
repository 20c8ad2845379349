#pragma once

#include "model/scenario.h"
#include "store/database.h"

namespace hexwright {

/// A row for each chunk: the q and r of its first cell, and its hash.
Rows chunkRows(const TileMap& tiles);

/// Stores those of the chunks that the file lacks. `rows` is their chunkRows().
void insertChunks(Database& database, const TileMap& tiles, const Rows& rows);

/// Sets the tiles of those chunks in the map or a layer of a scenario that has its tile types.
void selectChunks(Database& database, const Rows& rows, const ScenarioBody& scenario, TileMap& tiles);

} // namespace hexwright
