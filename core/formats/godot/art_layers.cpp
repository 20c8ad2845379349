#include "formats/godot/art_layers.h"

#include "formats/godot/art_sheet.h"
#include "formats/unique_names.h"
#include "view/art.h"

namespace hexwright::godot {
namespace {

std::string artTileSet(SceneText& scene, const CellLayout& layout, const ArtSheet& sheet, const std::string& texture)
{
    Entries properties = scene.isFour() ? layout.shapeOfTileSet(scene) : Entries();
    const auto pairFor = [&](QPoint point) { return scene.cellOf({point.x(), point.y()}); };
    for (int index = 0; const ArtSheet::Slot& slot : sheet.allSlots()) {
        const std::string id = std::to_string(index++);
        const QPoint size(slot.region.width(), slot.region.height());
        if (scene.isFour()) {
            properties.emplace_back(
                "sources/" + id,
                scene.resource("TileSetAtlasSource", {{"texture", texture},
                                                      {"margins", pairFor(slot.region.topLeft())},
                                                      {"texture_region_size", pairFor(size)},
                                                      {"0:0/0", "0"},
                                                      {"0:0/0/texture_origin", pairFor(-slot.corner - size / 2)}}));
        } else {
            const QPointF centre = QRectF({}, layout.size).center();
            properties.insert(properties.end(), {{id + "/texture", texture},
                                                 {id + "/tex_offset", vectorOf(centre + slot.corner)},
                                                 {id + "/region", rectOf(slot.region)}});
        }
    }
    return scene.resource("TileSet", properties);
}

/// From the bottom up. The tiles are a layer without a name.
std::vector<DecorationLayer> stackOfLayers(const Scenario& scenario)
{
    std::vector<DecorationLayer> stack;
    std::ranges::copy_if(scenario.layers, std::back_inserter(stack), &DecorationLayer::below);
    stack.push_back({.tiles = scenario.tiles});
    std::ranges::remove_copy_if(scenario.layers, std::back_inserter(stack), &DecorationLayer::below);
    return stack;
}

} // namespace

WrittenScenario addArtLayers(SceneText& scene, const CellLayout& layout, const WriteRequest& request)
{
    const auto leftOut = [](Message cause) { return WrittenScenario{.leftOut = {Diagnostic{std::move(cause)}}}; };
    if (!hasArt(groundOf(request.scenario)))
        return {};
    if (!request.choices.assets.empty())
        return leftOut(Message::tr("the art and the decoration layers are left out, since the mapping names your own"));

    const std::vector<DecorationLayer> stack = stackOfLayers(request.scenario);
    ArtSheet sheet(request.scenario, layout);
    WrittenScenario written;
    std::vector<std::vector<PlacedTile>> tiles;
    for (const DecorationLayer& layer : stack) {
        const bool near = layout.reaches(layer.tiles);
        const bool atBottom = tiles.empty() && layer.name.empty();
        tiles.push_back(near ? sheet.take(layer.tiles, atBottom, request.progress) : std::vector<PlacedTile>());
        if (!near)
            written.leftOut.push_back(
                {Message::tr("the layer “%1” lies too far from the tiles for Godot").arg(layer.name)});
    }
    if (sheet.overflows())
        return leftOut(
            Message::tr("the art is left out, since its pictures do not fit one texture at this cell width"));

    written.files.push_back({request.sideFile("_hexwright_art.png", "[gd_scene "), sheet.png(request.progress)});
    const std::string set = artTileSet(scene, layout, sheet, scene.texture(written.files[0].name.toStdString()));
    scene.node("Art", "Node2D", ".");
    UniqueNames names;
    for (std::size_t index = 0; index < stack.size(); ++index) {
        const DecorationLayer& layer = stack[index];
        const QPointF shift(layer.left * layout.scale().x(), layer.top * layout.scale().y());
        addTileMap(scene, layout, names.take(layer.name.empty() ? "Tiles" : layer.name), "Art", tiles[index],
                   {{"visible", layer.visible ? "true" : "false"},
                    {"modulate", QString("Color(1, 1, 1, %1)").arg(layer.opacity / 100.0).toStdString()},
                    {"position", vectorOf(shift / Sprite::fineness)},
                    {scene.isFour() ? "y_sort_enabled" : "cell_y_sort", "true"},
                    {"tile_set", set}},
                   {{"name", stringOf(layer.name)}});
    }
    return written;
}

} // namespace hexwright::godot
