#include "model/tile_numbering.h"

namespace hexwright {
namespace {

/// `numbers` has the new one for each of the scenario's own types, or noTile. `standIn` gives the tile for those.
void renumberTilesOf(TileMap& tiles, std::span<const TileTypeIndex> numbers, const auto& standIn)
{
    TileMap(tiles).forEach([&](Cell cell, Tile tile) {
        if (tile.type < firstCustomType)
            return;
        const TileTypeIndex number = numbers[tile.type - firstCustomType];
        tiles.set(cell, number == noTile ? standIn(tile) : Tile{number, tile.level, tile.owner, tile.look});
    });
}

} // namespace

std::vector<bool> tileTypesInUse(const ScenarioBody& scenario)
{
    std::vector<bool> used(firstCustomType + scenario.tileTypes.size());
    const auto mark = [&](Cell /*cell*/, Tile tile) { used[tile.type] = true; };
    scenario.tiles.forEach(mark);
    for (const DecorationLayer& layer : scenario.layers)
        layer.tiles.forEach(mark);
    return used;
}

void adoptTileTypes(ScenarioBody& scenario, std::vector<TileType> types)
{
    std::map<std::string_view, TileTypeIndex> byId;
    for (TileTypeIndex number = firstCustomType; const TileType& type : types)
        byId.emplace(type.id, number++);
    std::vector<TileTypeIndex> numbers;
    bool anyMoves = false;
    for (const TileType& type : scenario.tileTypes) {
        anyMoves = anyMoves || byId[type.id] != firstCustomType + numbers.size();
        numbers.push_back(byId[type.id]);
    }
    if (anyMoves) {
        renumberTilesOf(scenario.tiles, numbers, [&](Tile tile) {
            return Tile{typeIndexOf(terrainOf(scenario.tileTypes, tile.type)), tile.level, tile.owner};
        });
        for (DecorationLayer& layer : scenario.layers)
            renumberTilesOf(layer.tiles, numbers, [](Tile /*tile*/) { return Tile{}; });
    }
    scenario.tileTypes = std::move(types);
}

} // namespace hexwright
