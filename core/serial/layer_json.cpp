#include "serial/layer_json.h"

#include "serial/art_keys.h"

namespace hexwright {

TileReader& LayerReader::tilesOf(std::size_t layer, const JsonValue& place)
{
    if (layer >= m_layers.size()) {
        place.check([&] { checkLayerCount(layer + 1); });
        m_layers.resize(layer + 1);
    }
    return m_layers[layer];
}

void LayerReader::readTile(const JsonValue& tile, std::size_t layer)
{
    TileReader& tiles = tilesOf(layer, tile);
    m_blocks -= tiles.blocks();
    tiles.read(tile);
    m_blocks += tiles.blocks();
    tile.check([&] { checkLayerBlocks(m_blocks); });
}

std::vector<DecorationLayer> LayerReader::finish(const JsonValue& list, const ScenarioBody& scenario)
{
    ScenarioBody map{.grid = scenario.grid, .pointy = scenario.pointy, .tiles = scenario.tiles};
    for (const JsonValue item : list.items()) {
        const std::size_t index = map.layers.size();
        DecorationLayer& layer = map.layers.emplace_back();
        JsonFields fields(item, "layer");
        listKeys(KeyReader<DecorationLayer>{fields, layer});
        if (const auto tiles = fields.find("tiles")) {
            for (const JsonValue tile : tiles->items())
                readTile(tile, index);
        }
        fields.finish(layer.unknown);
        layer.tiles = std::exchange(tilesOf(index, item), {}).finish(scenario);
    }
    list.check([&] { checkLayers(map); });
    return std::move(map.layers);
}

std::string layerJson(std::span<const TileType> types, const DecorationLayer& layer)
{
    std::string json = objectJson(layer);
    if (layer.tiles.empty())
        return json;
    json.pop_back();
    json += R"(, "tiles": [)";
    layer.tiles.forEach([&](Cell cell, Tile tile) {
        json.append(json.back() == '[' ? "\n      " : ",\n      ").append(tileJson(types, layer.tiles, cell, tile));
    });
    return json += "\n    ]}";
}

} // namespace hexwright
