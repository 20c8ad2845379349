#pragma once

#include "model/scenario.h"
#include "store/three_way.h"

namespace hexwright {

/// Joins the tile types, and the tiles and layers hex by hex. Afterwards all three have the result.
void joinTiles(ScenarioBody& base, ScenarioBody& ours, ScenarioBody& theirs, const Clashes& clashes);

} // namespace hexwright
