#include "model/without_art.h"

namespace hexwright {

Scenario withoutArt(Scenario scenario)
{
    scenario.sketch = {};
    scenario.layers.clear();
    scenario.source = {};
    scenario.layouts.clear();
    scenario.unknownOfPictures.clear();
    for (TileType& type : scenario.tileTypes) {
        type.picture = {};
        type.art = {};
    }
    for (Piece& piece : scenario.pieces)
        piece.picture = {};
    for (Card& card : scenario.cards) {
        card.picture = {};
        card.layout.clear();
    }
    if (hasLooks(scenario.tiles))
        TileMap(scenario.tiles).forEach([&](Cell cell, Tile tile) { scenario.tiles.set(cell, tile.withoutLook()); });
    return scenario;
}

bool hasLooks(const TileMap& tiles)
{
    return std::ranges::any_of(tiles.chunks(), [](const auto& entry) { return hasLooks(*entry.second); });
}

bool hasLooks(const TileMap::Chunk& chunk)
{
    return std::ranges::any_of(chunk.tiles, [](Tile tile) { return tile.look != Look{}; });
}

} // namespace hexwright
