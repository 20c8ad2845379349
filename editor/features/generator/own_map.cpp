#include "generator/own_map.h"

#include "base/error.h"
#include "edit/scenario_edits.h"
#include "grid/footprints.h"

namespace hexwright {

LayerSet guardedLayersOf(Document& document)
{
    LayerSet layers = document.layers()->locked();
    layers.insert(document.layers()->hidden().begin(), document.layers()->hidden().end());
    return layers;
}

balance::EvenedMap evenOutKeeping(Scenario map, const KeptOfMap& kept, std::uint64_t seed,
                                  const balance::EvenOptions& options)
{
    if (kept.layers.contains(MapLayer::Tiles))
        throw Error(Message::tr("the layer “%1” is locked or hidden").arg(titleOf(MapLayer::Tiles)));
    const std::vector<Cell> ownLocks = map.locked;
    for (const Piece& piece : map.pieces) {
        if (kept.layers.contains(layerOf(piece.kind)))
            map.locked.push_back(piece.at);
    }
    map.tiles.forEach([&](Cell cell, Tile tile) {
        if (kept.ownedTiles && tile.owner != 0)
            map.locked.push_back(cell);
    });
    map.locked = sortedCells(std::move(map.locked));
    balance::EvenedMap evened = balance::evenOut(map, seed, options);
    evened.map.locked = ownLocks;
    return evened;
}

Patch replaceMap(Message title, ScenarioBody map)
{
    std::string name = map.name;
    return changeScenario(std::move(name), std::move(title),
                          [map = std::move(map)](ProjectScenario& held) { static_cast<ScenarioBody&>(held) = map; });
}

} // namespace hexwright
