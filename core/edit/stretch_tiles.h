#pragma once

#include "edit/warp.h"

namespace hexwright {

/// How often ground begins or ends on the way round a cell. With 2, changing that cell joins and parts nothing.
int groundEdgesAround(const ScenarioBody& map, Cell cell);

/// The tiles and layers of `before`, stretched. Decoration goes with its tile. Walls stay closed and ways open: where a
/// smaller map has no room for both, the wall wins. A lone special tile or hole goes to the nearest plain cell. What is
/// lost is added to `losses`.
ScenarioBody stretchedTiles(const ScenarioBody& before, const Warp& warp, bool shrinks, std::vector<Loss>& losses,
                            const Progress& progress);

/// Adds a loss for each part of the ground that has been cut in two, or joined to another.
void listChangedWays(const ScenarioBody& before, const ScenarioBody& after, const Warp& warp,
                     std::vector<Loss>& losses);

} // namespace hexwright
