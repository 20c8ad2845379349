#pragma once

#include "model/scenario.h"

namespace hexwright {

/// The same game without pictures, looks, tile art, layers, source and layouts. Its tile types keep their numbers,
/// which a game's hash counts, and its hexes stay pointy.
Scenario withoutArt(Scenario scenario);

/// Whether any tile has another look than the usual.
bool hasLooks(const TileMap& tiles);
bool hasLooks(const TileMap::Chunk& chunk);

} // namespace hexwright
