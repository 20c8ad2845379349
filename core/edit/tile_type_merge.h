#pragma once

#include "model/scenario.h"

namespace hexwright {

/// For each of a scenario's own types that goes, the type that it joins. No type is on both sides.
/// With noTile, its tiles go with it.
using TileTypeMerges = std::map<TileTypeIndex, TileTypeIndex>;

/// The sprites of each type become variants of the one that it joins. Its tiles and those of the layers follow, and
/// every tile of either keeps its picture. A built-in type gets them through a type that stands in for it.
/// The body's references follow; those of cards are the caller's. Later types move up to fill the gaps.
/// Throws an Error, with nothing changed, if a type would have too many variants.
void mergeTileTypes(ScenarioBody& scenario, const TileTypeMerges& merges);

} // namespace hexwright
