#pragma once

#include "view/board_view.h"

#include <set>

namespace hexwright {

/// What can be hidden or locked apart from the rest, from the bottom up.
enum class MapLayer { Tiles, Sketch, Lanes, Areas, Starts, SpawnPoints, Spawners, Units };

constexpr auto namesOf(MapLayer /*tag*/)
{
    return std::to_array<std::string_view>(
        {"tiles", "sketch", "lanes", "areas", "starts", "spawnPoints", "spawners", "units"});
}

using LayerSet = std::set<MapLayer>;

Message titleOf(MapLayer layer);
MapLayer layerOf(PieceKind kind);

BoardView withoutLayers(BoardView board, const LayerSet& hidden);

/// Whether anything on the layer was added, removed, moved or repainted. A new name or card is none of these.
bool isRearranged(MapLayer layer, const ScenarioBody& before, const ScenarioBody& after);

} // namespace hexwright
