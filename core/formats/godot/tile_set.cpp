#include "formats/godot/tile_set.h"

#include "formats/godot/cell_layout.h"

namespace hexwright::godot {
namespace {

struct TileSetParts {
    SceneText& scene;
    const Scenario& scenario;
    const TileSheet& sheet;
    const std::string& sheetTexture;
    const ClientTiles& client;
};

TileSet tileSetForThree(const TileSetParts& parts)
{
    const auto& [scene, scenario, sheet, sheetTexture, client] = parts;
    TileSet set;
    Entries properties;
    std::string facts;
    for (int index = 0; index < std::ssize(sheet.tiles); ++index) {
        const Tile tile = sheet.tiles[index];
        const auto own = client.textures.find(tile.type);
        const bool isOwn = own != client.textures.end();
        const QRect region = isOwn ? own->second.region : sheet.rectOf(index);
        const QSizeF spare = sheet.cell - region.size();
        const std::string key = std::to_string(index) + '/';
        properties.insert(properties.end(), {{key + "name", stringOf(tileTypeId(scenario.tileTypes, tile.type))},
                                             {key + "texture", isOwn ? scene.texture(own->second.path) : sheetTexture},
                                             {key + "tex_offset", vectorOf({spare.width() / 2, spare.height() / 2})},
                                             {key + "region", rectOf(region)}});
        facts.append(facts.empty() ? "" : ",\n").append(dictionaryOf(factsOf(scenario, tile)));
        set.addresses.push_back({index});
    }
    set.resource = scene.resource("TileSet", properties, {{"tiles", '[' + facts + ']'}});
    return set;
}

void addAtlasTile(Entries& source, QPoint place, const Entries& facts)
{
    const std::string key = std::to_string(place.x()) + ':' + std::to_string(place.y()) + "/0";
    source.emplace_back(key, "0");
    for (std::size_t layer = 0; layer < facts.size(); ++layer)
        source.emplace_back(key + "/custom_data_" + std::to_string(layer), facts[layer].second);
}

/// TYPE_BOOL, TYPE_STRING or TYPE_INT.
std::string variantTypeOf(const std::string& value)
{
    if (value == "true" || value == "false")
        return "1";
    return value.starts_with('"') ? "4" : "2";
}

Entries layoutForFour(const TileSetParts& parts)
{
    Entries properties = CellLayout(parts.scenario, parts.sheet.cell).shapeOfTileSet(parts.scene);
    int layer = 0;
    for (const auto& [name, value] : factsOf(parts.scenario, plainTile)) {
        const std::string key = "custom_data_layer_" + std::to_string(layer++);
        properties.emplace_back(key + "/name", stringOf(name));
        properties.emplace_back(key + "/type", variantTypeOf(value));
    }
    return properties;
}

/// Source 0 is the sheet. Each tile with a texture of the client's has a source of its own.
TileSet tileSetForFour(const TileSetParts& parts)
{
    const auto& [scene, scenario, sheet, sheetTexture, client] = parts;
    const auto sourceOn = [&parts](const std::string& texture, const QRect& first) {
        return Entries{{"texture", texture},
                       {"margins", parts.scene.cellOf({first.x(), first.y()})},
                       {"texture_region_size", parts.scene.cellOf({first.width(), first.height()})}};
    };
    TileSet set;
    std::vector<Entries> sources{sourceOn(sheetTexture, sheet.rectOf(0))};
    for (int index = 0; index < std::ssize(sheet.tiles); ++index) {
        TileAddress address{0, {index % sheet.columns, index / sheet.columns}};
        if (const auto own = client.textures.find(sheet.tiles[index].type); own != client.textures.end()) {
            address = {static_cast<int>(sources.size())};
            sources.push_back(sourceOn(scene.texture(own->second.path), own->second.region));
        }
        addAtlasTile(sources[address.id], address.inAtlas, factsOf(scenario, sheet.tiles[index]));
        set.addresses.push_back(address);
    }
    Entries properties = layoutForFour(parts);
    for (std::size_t id = 0; id < sources.size(); ++id)
        properties.emplace_back("sources/" + std::to_string(id), scene.resource("TileSetAtlasSource", sources[id]));
    set.resource = scene.resource("TileSet", properties);
    return set;
}

} // namespace

Entries factsOf(const Scenario& scenario, Tile tile)
{
    const TileBehaviour behaviour = behaviourOf(scenario.tileTypes, tile.type);
    return {{"type", stringOf(tileTypeId(scenario.tileTypes, tile.type))},
            {"terrain", stringOf(nameOf(terrainOf(scenario.tileTypes, tile.type)))},
            {"level", std::to_string(tile.level)},
            {"owner", std::to_string(tile.owner)},
            {"moveCost", std::to_string(behaviour.moveCost)},
            {"blocksSight", behaviour.blocksSight ? "true" : "false"}};
}

TileSet addTileSet(SceneText& scene, const Scenario& scenario, const TileSheet& sheet, const std::string& sheetTexture,
                   const ClientTiles& client)
{
    if (client.tileSet.empty()) {
        const TileSetParts parts{scene, scenario, sheet, sheetTexture, client};
        return scene.isFour() ? tileSetForFour(parts) : tileSetForThree(parts);
    }
    TileSet set{scene.external("TileSet", client.tileSet)};
    for (const Tile tile : sheet.tiles) {
        const auto own = client.tiles.find(tile.type);
        set.addresses.push_back(own == client.tiles.end() ? TileAddress() : own->second);
    }
    return set;
}

} // namespace hexwright::godot
