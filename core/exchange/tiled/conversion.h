#pragma once

#include "exchange/format.h"
#include "exchange/tiled/map.h"

namespace hexwright::tiled {

/// `sheet` comes with its name, and gets the picture that the map's tileset names.
Map exportMap(const WriteRequest& request, NamedBytes& sheet);

/// Fills in `read`, and adds to its notices.
void importMap(Map map, ReadScenario& read);

// The steps of importMap(). `bounds` holds every place that has a tile.
void importTiles(const Map& map, const QRect& bounds, ReadScenario& read);
void importObjects(const Map& map, const QRect& bounds, ReadScenario& read);

} // namespace hexwright::tiled
