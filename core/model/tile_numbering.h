#pragma once

#include "model/scenario.h"

namespace hexwright {

/// By TileTypeIndex, whether the map or a layer has a tile of that type.
std::vector<bool> tileTypesInUse(const ScenarioBody& scenario);

/// Gives the scenario these tile types, and numbers its tiles anew by their ids. A tile whose type is not among them
/// gets the built-in one that it behaved as, and a layer loses it.
void adoptTileTypes(ScenarioBody& scenario, std::vector<TileType> types);

} // namespace hexwright
