#include "edit/tile_carrier.h"

#include "grid/footprints.h"
#include "model/limits.h"
#include "view/art.h"

namespace hexwright {
namespace {

bool showsDecoration(const DecorationLayer& layer)
{
    return layer.visible && !layer.tiles.empty();
}

/// Each new layer goes under the one that it lay under.
void addMissingLayers(const std::vector<DecorationLayer>& wanted, std::vector<DecorationLayer>& layers)
{
    auto above = layers.end();
    for (const DecorationLayer& layer : std::views::reverse(wanted)) {
        if (const auto held = std::ranges::find(layers, layer.name, &DecorationLayer::name); held != layers.end()) {
            above = held;
        } else if (showsDecoration(layer)) {
            above = layers.insert(above, layer);
            above->tiles = {};
        }
    }
}

void keepLookAt(Cell cell, Tile old, ScenarioBody& after)
{
    Tile tile = after.tiles.at(cell);
    tile.look = tile.type == old.type ? old.look : Look{};
    after.tiles.set(cell, tile);
    if (tile.type != old.type)
        dropPictureOfBareTile(after.layers, cell, old);
}

} // namespace

ScenarioBody tilesAndLayersOf(const ScenarioBody& scenario)
{
    return {.grid = scenario.grid,
            .pointy = scenario.pointy,
            .tileTypes = scenario.tileTypes,
            .tiles = scenario.tiles,
            .layers = scenario.layers};
}

bool isDecorated(const ScenarioBody& scenario, Cell cell)
{
    return std::ranges::any_of(
        scenario.layers, [&](const DecorationLayer& layer) { return layer.visible && layer.tiles.contains(cell); });
}

std::vector<Cell> sceneryOf(const ScenarioBody& scenario)
{
    std::vector<Cell> cells;
    for (const DecorationLayer& layer : scenario.layers) {
        if (!layer.visible)
            continue;
        layer.tiles.forEach([&](Cell cell, Tile /*tile*/) {
            if (!scenario.tiles.contains(cell))
                cells.push_back(cell);
        });
    }
    return sortedCells(std::move(cells));
}

void clearDecoration(ScenarioBody& scenario, Cell cell)
{
    for (DecorationLayer& layer : scenario.layers) {
        if (layer.visible)
            layer.tiles.set(cell, {});
    }
}

void checkMapAndLayerSizes(const ScenarioBody& scenario)
{
    checkMapSize(scenario.grid, scenario.tiles);
    for (const DecorationLayer& layer : scenario.layers)
        checkMapSize(scenario.grid, layer.tiles);
}

void keepLooks(const TileMap& before, ScenarioBody& after)
{
    constexpr Cell span{TileMap::chunkSide - 1, TileMap::chunkSide - 1};
    for (const auto& entry : before.chunks()) {
        const auto now = after.tiles.chunks().find(entry.first);
        if (now != after.tiles.chunks().end() && now->second.sharesWith(entry.second))
            continue;
        const Cell corner = entry.first * TileMap::chunkSide;
        forEachCellIn({corner, corner + span}, [&](Cell cell) {
            if (const Tile old = entry.second->tiles[TileMap::slotOf(cell)]; old.exists())
                keepLookAt(cell, old, after);
        });
    }
}

TileCarrier::TileCarrier(const ScenarioBody& from, ScenarioBody& to, const Isometry& way, Renumber renumber)
    : m_from(from), m_to(to), m_way(way), m_renumber(std::move(renumber)), m_turner(from.tileTypes, to.tiling(), way)
{
    addMissingLayers(from.layers, to.layers);
    for (const DecorationLayer& layer : from.layers) {
        if (showsDecoration(layer))
            m_layers.emplace_back(&layer.tiles,
                                  std::ranges::find(to.layers, layer.name, &DecorationLayer::name) - to.layers.begin());
    }
}

void TileCarrier::carry(Cell cell, int owner) const
{
    const Cell image = m_way(cell);
    Tile tile = carried(m_from.tiles.at(cell));
    tile.owner = static_cast<std::uint8_t>(owner);
    m_to.tiles.set(image, tile);
    m_to.tiles.setDetails(image, m_from.tiles.detailsAt(cell));
    clearDecoration(m_to, image);
    carryDecoration(cell);
}

void TileCarrier::carryDecoration(Cell cell) const
{
    for (const auto& [tiles, index] : m_layers) {
        if (const Tile tile = tiles->at(cell); tile.exists())
            m_to.layers[index].tiles.set(m_way(cell), carried(tile));
    }
}

Tile TileCarrier::carried(Tile tile) const
{
    tile = m_turner(tile);
    if (m_renumber)
        tile.type = m_renumber(tile.type);
    return tile;
}

} // namespace hexwright
