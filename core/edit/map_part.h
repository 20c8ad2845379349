#pragma once

#include "grid/symmetry.h"
#include "model/scenario.h"

namespace hexwright {

/// Some of what is on a scenario's map. Each list is sorted and has no repeats.
struct MapPart {
    std::vector<Cell> tiles;
    // Indices into the scenario's lists.
    std::vector<int> pieces;
    std::vector<int> lanes;
    std::vector<int> areas;
    /// Cells of which only the decoration is meant. That on a tile belongs to the tile.
    std::vector<Cell> scenery;

    [[nodiscard]] std::size_t size() const
    {
        return tiles.size() + pieces.size() + lanes.size() + areas.size() + scenery.size();
    }
    [[nodiscard]] bool empty() const { return size() == 0; }
    /// Quick if `few` is small, however large this is.
    [[nodiscard]] bool includes(const MapPart& few) const;

    bool operator==(const MapPart&) const = default;
};

MapPart operator+(const MapPart& a, const MapPart& b);
MapPart operator-(const MapPart& a, const MapPart& b);

/// Every piece, lane and area.
MapPart allButTiles(const ScenarioBody& scenario);
MapPart wholeMap(const ScenarioBody& scenario);
/// The tiles, scenery and pieces on the sorted cells, and the lanes and areas that lie wholly on them.
MapPart partOn(const ScenarioBody& scenario, std::vector<Cell> cells);
/// Each thing on a cell, from the top: pieces, lanes, areas, the tile or scenery.
std::vector<MapPart> thingsAt(const ScenarioBody& scenario, Cell cell);
/// Every piece of that one piece's kind, or every tile of that one tile's type. Anything else is only itself.
MapPart allOfItsKind(const ScenarioBody& scenario, const MapPart& thing);

/// The cells that its things lie on, sorted.
std::vector<Cell> cellsOf(const ScenarioBody& scenario, const MapPart& part);

/// For each of the symmetry's copies, the part's twins: the like things that lie there. Nothing is listed twice.
std::vector<MapPart> twinParts(const ScenarioBody& scenario, const MapPart& part, const Symmetry& symmetry);
MapPart withTwins(const ScenarioBody& scenario, const MapPart& part, const Symmetry& symmetry);

} // namespace hexwright
