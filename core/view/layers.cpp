#include "view/layers.h"

namespace hexwright {
namespace {

MapLayer layerOfToken(TokenKind kind)
{
    if (kind == TokenKind::Start)
        return MapLayer::Starts;
    if (kind == TokenKind::SpawnPoint)
        return MapLayer::SpawnPoints;
    return isSpawner(kind) ? MapLayer::Spawners : MapLayer::Units;
}

std::vector<std::pair<Cell, int>> placesOn(MapLayer layer, const ScenarioBody& scenario)
{
    std::vector<std::pair<Cell, int>> places;
    for (const Piece& piece : scenario.pieces) {
        if (layerOf(piece.kind) == layer)
            places.emplace_back(piece.at, piece.facing);
    }
    return places;
}

} // namespace

Message titleOf(MapLayer layer)
{
    switch (layer) {
    case MapLayer::Tiles: return Message::tr("Tiles");
    case MapLayer::Sketch: return Message::tr("Sketch");
    case MapLayer::Lanes: return Message::tr("Lanes");
    case MapLayer::Areas: return Message::tr("Areas");
    case MapLayer::Starts: return Message::tr("Starts");
    case MapLayer::SpawnPoints: return Message::tr("Spawn points");
    case MapLayer::Spawners: return Message::tr("Breeders and synthesizers");
    case MapLayer::Units: return Message::tr("Units");
    }
    return {};
}

MapLayer layerOf(PieceKind kind)
{
    if (kind == PieceKind::Start)
        return MapLayer::Starts;
    if (kind == PieceKind::Spawn)
        return MapLayer::SpawnPoints;
    return isSpawner(kind) ? MapLayer::Spawners : MapLayer::Units;
}

BoardView withoutLayers(BoardView board, const LayerSet& hidden)
{
    if (hidden.contains(MapLayer::Tiles)) {
        board.tiles = {};
        board.signs.clear();
        board.goals.clear();
        board.poison.reset();
    }
    if (hidden.contains(MapLayer::Sketch))
        board.sketch = {};
    if (hidden.contains(MapLayer::Lanes))
        board.lanes.clear();
    if (hidden.contains(MapLayer::Areas))
        board.areas.clear();
    std::erase_if(board.tokens, [&](const Token& token) { return hidden.contains(layerOfToken(token.kind)); });
    return board;
}

bool isRearranged(MapLayer layer, const ScenarioBody& before, const ScenarioBody& after)
{
    switch (layer) {
    case MapLayer::Tiles: return before.tiles.chunks() != after.tiles.chunks();
    case MapLayer::Sketch: return before.sketch != after.sketch;
    case MapLayer::Lanes: return !std::ranges::equal(before.lanes, after.lanes, {}, &Lane::hexes, &Lane::hexes);
    case MapLayer::Areas: return !std::ranges::equal(before.areas, after.areas, {}, &Area::hexes, &Area::hexes);
    default: return placesOn(layer, before) != placesOn(layer, after);
    }
}

} // namespace hexwright
