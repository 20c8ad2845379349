#pragma once

#include "formats/format.h"
#include "formats/tiled/map.h"
#include "serial/read_budget.h"

namespace hexwright::tiled {

/// `sheet` comes with its name, and gets the picture that the map's tileset names.
Map exportMap(const WriteRequest& request, NamedBytes& sheet);

/// Fills in `read`, and adds to its notices.
void importMap(Map map, ReadScenario& read);

// The steps of importMap(). `bounds` holds every place that has a tile.
// `budget` counts what the scenario keeps, which can be much more than the file says: objects inherit from their tiles.
/// Uses up the map's tile layers.
void importTiles(Map& map, const QRect& bounds, ReadScenario& read, ReadBudget& budget);
void importObjects(const Map& map, const QRect& bounds, ReadScenario& read, ReadBudget& budget);

} // namespace hexwright::tiled
