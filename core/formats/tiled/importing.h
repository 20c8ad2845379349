#pragma once

#include "formats/format.h"
#include "formats/tile_piles.h"
#include "formats/tiled/map.h"
#include "formats/tiled/tile_sprites.h"
#include "serial/scenario_json.h"

namespace hexwright::tiled {

ReadScenario importMap(const ReadRequest& request);

// Its steps, which an export takes too, to learn what its source says.

/// All that the map's own properties hold. It sets the map's origin.
void importHeader(Map& map, ReadScenario& read, const ReadSideFile& readSideFile = {});
/// The tiles, the decoration layers and the types that those need. It names the map's layers.
void importTiles(Map& map, TileSprites& sprites, ReadScenario& read);

/// Those of a map that does not say.
Rules impliedRules(const ScenarioBody& scenario);
/// Without its tiles.
DecorationLayer describeLayer(const Map& map, const TileLayer& layer);

/// Whether the map has anything that Hexwright would not write again from its scenario.
bool hasMoreThanOurs(Map& map);

} // namespace hexwright::tiled
