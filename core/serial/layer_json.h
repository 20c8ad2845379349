#pragma once

#include "serial/tile_json.h"

namespace hexwright {

/// Collects the tiles of decoration layers one at a time, as a TileReader does.
class LayerReader {
public:
    void readTile(const JsonValue& tile, std::size_t layer);

    /// The layers of that list, for a scenario that has its tiles.
    std::vector<DecorationLayer> finish(const JsonValue& list, const ScenarioBody& scenario);

private:
    TileReader& tilesOf(std::size_t layer, const JsonValue& place);

    std::vector<TileReader> m_layers;
    std::ptrdiff_t m_blocks = 0;
};

/// With a line for each tile.
std::string layerJson(std::span<const TileType> types, const DecorationLayer& layer);

} // namespace hexwright
