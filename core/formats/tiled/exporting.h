#pragma once

#include "formats/tiled/own_tiles.h"
#include "formats/tiled/tile_sprites.h"

namespace hexwright::tiled {

/// Reads the scenario's source again, or begins with a blank map, and changes that where the scenario differs.
WrittenScenario exportMap(const WriteRequest& request, MapSyntax syntax);

// Its steps.

Element blankMap(Tiling tiling);

struct MapExport {
    const WriteRequest& request;
    const Scenario& scenario;
    Map& map;
    bool hasSource;
    const Scenario& before; ///< what the map had, but for its objects
    QRect bounds;           ///< of the places of the scenario's tiles and layers
    TileSprites& sprites;
    OwnTiles& ownTiles;
};

/// Makes the map's layers that decorate those of `layers`, in their order, and gives it a ground. Their tiles stay.
void arrangeLayers(const MapExport& job, std::span<const DecorationLayer> layers);
/// Into the grids of the map's layers.
void exportTiles(const MapExport& job);
/// The layer of the tiles that the client's mapping names. It comes after OwnTiles::finish().
void exportClientArt(const MapExport& job);
/// Returns the value for orderProperty, or nothing if the objects are in the scenario's order.
std::vector<int> exportObjects(const MapExport& job);

/// Points the map at files that have the bytes that it was imported with, and adds copies where there are none.
/// Where `syntax` cannot hold a picture itself, that becomes a file too.
void exportLinkedFiles(const WriteRequest& request, Map& map, MapSyntax syntax, WrittenScenario& written);

} // namespace hexwright::tiled
