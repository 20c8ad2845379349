#pragma once

#include "edit/tile_turner.h"
#include "model/scenario.h"

#include <functional>

namespace hexwright {

// A tile and the decoration on its cell are moved, copied and deleted as one. Hidden layers are left alone.

/// The tiles and layers, with all that is needed to read them.
ScenarioBody tilesAndLayersOf(const ScenarioBody& scenario);

bool isDecorated(const ScenarioBody& scenario, Cell cell);
/// The decorated cells that have no tile, sorted.
std::vector<Cell> sceneryOf(const ScenarioBody& scenario);
void clearDecoration(ScenarioBody& scenario, Cell cell);

/// Throws an Error if the tiles or a layer are past the size limit.
void checkMapAndLayerSizes(const ScenarioBody& scenario);

/// For after an edit that thought only of the rules. A tile that kept its type gets its look back, and any other loses
/// it. With a bare tile goes its picture in a layer.
void keepLooks(const TileMap& before, ScenarioBody& after);

/// Takes cells of one map to where an Isometry puts them on another, and turns their looks on the way.
class TileCarrier {
public:
    /// Gives a type its number in the other map.
    using Renumber = std::function<TileTypeIndex(TileTypeIndex)>;

    /// Layers are paired by name, and `to` gains those that it lacks. The maps must be two, and outlive the carrier.
    TileCarrier(const ScenarioBody& from, ScenarioBody& to, const Isometry& way, Renumber renumber = {});

    /// The tile, its details and its decoration take the place of what was there.
    void carry(Cell cell, int owner) const;
    /// Adds to the decoration that is there.
    void carryDecoration(Cell cell) const;

private:
    [[nodiscard]] Tile carried(Tile tile) const;

    const ScenarioBody& m_from;
    ScenarioBody& m_to;
    Isometry m_way;
    Renumber m_renumber;
    TileTurner m_turner;
    std::vector<std::pair<const TileMap*, std::size_t>> m_layers; ///< each with the index of its like in `m_to`
};

} // namespace hexwright
