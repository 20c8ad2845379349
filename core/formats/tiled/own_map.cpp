#include "formats/tiled/exporting.h"
#include "formats/tiled/fields.h"
#include "formats/tiled/importing.h"
#include "formats/tiled/map_object.h"
#include "formats/tiled/typed_properties.h"

#include <set>

namespace hexwright::tiled {
namespace {

/// As far as Tiled saves them again. One that has an equals sign counts only with that value.
bool isAttributeOfOurs(const ElementAttribute& attribute)
{
    static const std::set<std::string, std::less<>> ours{"version",
                                                         "tiledversion",
                                                         "orientation",
                                                         "renderorder=right-down",
                                                         "width",
                                                         "height",
                                                         "tilewidth",
                                                         "tileheight",
                                                         "infinite=0",
                                                         "compressionlevel=-1",
                                                         "hexsidelength",
                                                         "staggeraxis",
                                                         "staggerindex",
                                                         "nextlayerid",
                                                         "nextobjectid",
                                                         "firstgid",
                                                         "name",
                                                         "source",
                                                         "margin=0",
                                                         "spacing=0",
                                                         "columns",
                                                         "tilecount",
                                                         "id",
                                                         "type",
                                                         "value",
                                                         "x",
                                                         "y",
                                                         "visible",
                                                         "opacity",
                                                         "offsetx",
                                                         "offsety",
                                                         "color",
                                                         "draworder=index",
                                                         "encoding=csv",
                                                         "gid",
                                                         "rotation=0",
                                                         "points"};
    return attribute.form == ElementAttribute::Form::JsonOnly || ours.contains(attribute.name) ||
           ours.contains(attribute.name + '=' + attribute.value);
}

bool isElementOfOurs(const Element& element)
{
    static const std::set<std::string, std::less<>> ours{"map",    "properties", "property", "tileset", "tileoffset",
                                                         "image",  "tile",       "layer",    "data",    "objectgroup",
                                                         "object", "point",      "polygon"};
    const std::string type = element.text("type");
    if (element.name == "property" && !type.empty() && type != "string" && type != "int" && type != "bool")
        return false;
    // Tiled 1.9 saves the type of an object or a tile as its class.
    const auto isOurs = [&](const ElementAttribute& each) {
        return isAttributeOfOurs(each) ||
               (each.name == "class" && (element.name == "object" || element.name == "tile"));
    };
    return ours.contains(element.name) && std::ranges::all_of(element.attributes, isOurs) &&
           !(element.name == "tile" && element.has("objectgroup")) &&
           std::ranges::all_of(element.children, isElementOfOurs);
}

bool hasDesignersProperties(const Properties& properties, std::span<const std::string_view> known)
{
    return fieldsFrom(properties, known).contains("properties");
}

bool isTilesetOfOurs(const Tileset& tileset)
{
    return tileset.isOurs && !tileset.element->has("properties") &&
           std::ranges::all_of(std::views::values(tileset.tiles), [](const TilesetTile& tile) {
               return tile.type.empty()
                          ? !hasDesignersProperties(tile.properties, tileFields)
                          : fromName<PieceKind>(tile.type) && !hasDesignersProperties(tile.properties, pieceFields);
           });
}

bool isPlainLayer(const LayerInGroups& layer)
{
    return layer.offset().isNull() && layer.opacity() == 1 && !layer.element->has("properties");
}

bool isTileLayerOfOurs(const Map& map, const TileLayer& layer)
{
    using enum TileLayer::Role;
    if (layer.role == Ground ? !map.isOurLayer(*layer.element) || !isPlainLayer(layer)
                             : layer.role == Higher || propertiesOf(*layer.element).size() > 1)
        return false;
    // A tileset that is not ours may be there only for the layer of the client's tiles.
    const auto foreign = std::ranges::find(map.tilesets, false, &Tileset::isOurs);
    return layer.role == ClientArt || foreign == map.tilesets.end() ||
           std::ranges::all_of(layer.grid.gids, [&](Gid gid) { return (gid & gidMask) < foreign->firstGid; });
}

bool isObjectOfOurs(const Map& map, const Element& object)
{
    const Tileset* tileset = map.tilesetOf(gidOfObject(object));
    const std::string type = classOf(object);
    if (type == "lane" || type == "area")
        return !hasDesignersProperties(propertiesOf(object), regionFields);
    if (tileset == nullptr)
        return type == "details";
    return tileset->isOurs && (type.empty() || fromName<PieceKind>(type));
}

} // namespace

Element blankMap(Tiling tiling)
{
    const bool hex = tiling.grid == GridKind::Hex;
    const QSize tile(hex && !tiling.pointy ? 60 : 52, tiling.pointy ? 60 : 52);
    Element root{"map",
                 {{"version", "1.8"},
                  {"orientation", hex ? "hexagonal" : "orthogonal"},
                  {"renderorder", "right-down"},
                  {"width", "1"},
                  {"height", "1"}}};
    root.set("tilewidth", tile.width());
    root.set("tileheight", tile.height());
    if (hex) {
        root.set("hexsidelength", "30");
        root.set("staggeraxis", tiling.pointy ? "y" : "x");
        root.set("staggerindex", "odd");
    }
    root.set("nextlayerid", 1);
    root.set("nextobjectid", 1);
    return root;
}

bool hasMoreThanOurs(Map& map)
{
    const Element blank = blankMap(map.layout.tiling());
    const auto isAsInBlank = [&](const char* key) { return map.root.text(key) == blank.text(key); };
    const bool hasClientArt = map.layerWith(TileLayer::Role::ClientArt) != nullptr;
    const auto hasOurObjects = [&](const LayerInGroups& layer) {
        return map.isOurLayer(*layer.element) && isPlainLayer(layer) &&
               std::ranges::all_of(layer.element->children, std::bind_front(isObjectOfOurs, std::cref(map)));
    };
    const bool isAllOurs =
        map.isOurs && isElementOfOurs(map.root) &&
        std::ranges::all_of(std::array{"tilewidth", "tileheight", "hexsidelength", "staggerindex"}, isAsInBlank) &&
        std::ranges::all_of(
            map.tilesets,
            [&](const Tileset& each) { return isTilesetOfOurs(each) || (hasClientArt && !each.source.isEmpty()); }) &&
        std::ranges::all_of(map.tileLayers, std::bind_front(isTileLayerOfOurs, std::cref(map))) &&
        std::ranges::count(map.root.children, "objectgroup", &Element::name) == std::ssize(map.objectLayers) &&
        std::ranges::all_of(map.objectLayers, hasOurObjects);
    return !isAllOurs;
}

} // namespace hexwright::tiled
