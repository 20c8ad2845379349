#include "formats/tiled/layer_data.h"
#include "formats/tiled/map_files.h"
#include "qtbase/text.h"
#include "serial/json_document.h"
#include "serial/json_writer.h"

#include <QXmlStreamWriter>

namespace hexwright::tiled {
namespace {

/// What both syntaxes say alike: names, each with a number or a text.
using Attributes = std::vector<std::pair<const char*, std::variant<std::int64_t, std::string>>>;

std::int64_t pixel(double value)
{
    return qRound64(value);
}

Attributes attributesOf(const Map& map)
{
    std::int64_t objects = 0;
    for (const ObjectLayer& layer : map.objectLayers)
        objects += std::ssize(layer.objects);
    const bool hex = map.layout.grid == GridKind::Hex;
    Attributes attributes{{"version", "1.8"},
                          {"orientation", hex ? "hexagonal" : "orthogonal"},
                          {"renderorder", "right-down"},
                          {"width", map.size.width()},
                          {"height", map.size.height()},
                          {"tilewidth", map.layout.tileSize.width()},
                          {"tileheight", map.layout.tileSize.height()},
                          {"nextlayerid", std::ssize(map.tileLayers) + std::ssize(map.objectLayers) + 1},
                          {"nextobjectid", objects + 1}};
    if (hex) {
        attributes.insert(attributes.end(),
                          {{"hexsidelength", map.layout.hexSide}, {"staggeraxis", "x"}, {"staggerindex", "odd"}});
    }
    return attributes;
}

Attributes attributesOf(const Tileset& tileset)
{
    if (!tileset.source.empty())
        return {{"firstgid", tileset.firstGid}, {"source", tileset.source}};
    const int columns = tileset.imageSize.width() / tileset.tileSize.width();
    return {{"firstgid", tileset.firstGid},
            {"name", tileset.name},
            {"tilewidth", tileset.tileSize.width()},
            {"tileheight", tileset.tileSize.height()},
            {"margin", tileset.margin},
            {"spacing", tileset.spacing},
            {"columns", columns},
            {"tilecount", columns * (tileset.imageSize.height() / tileset.tileSize.height())}};
}

Attributes attributesOf(Gid id, const TilesetTile& tile)
{
    return tile.type.empty() ? Attributes{{"id", id}} : Attributes{{"id", id}, {"type", tile.type}};
}

Attributes attributesOf(int id, const TileLayer& layer)
{
    const QRect area = layer.chunks.front().area;
    return {{"id", id}, {"name", layer.name}, {"width", area.width()}, {"height", area.height()}};
}

Attributes attributesOf(int id, const ObjectLayer& layer)
{
    return {{"id", id}, {"name", layer.name}, {"color", layer.color.name().toStdString()}, {"draworder", "index"}};
}

Attributes attributesOf(const Object& object)
{
    Attributes attributes{{"id", object.id},
                          {"name", object.name},
                          {"type", object.type},
                          {"x", pixel(object.position.x())},
                          {"y", pixel(object.position.y())},
                          {"width", pixel(object.size.width())},
                          {"height", pixel(object.size.height())}};
    if (object.gid != 0)
        attributes.emplace_back("gid", object.gid);
    return attributes;
}

std::string propertyType(const std::string& json)
{
    if (json.starts_with('"'))
        return "string";
    return json == "true" || json == "false" ? "bool" : "int";
}

/// Open until the end of its scope.
class XmlElement {
public:
    XmlElement(QXmlStreamWriter& xml, const char* name, const Attributes& attributes, const Properties& properties = {})
        : m_xml(xml)
    {
        xml.writeStartElement(name);
        for (const auto& [key, value] : attributes) {
            const auto* number = std::get_if<std::int64_t>(&value);
            xml.writeAttribute(key, number != nullptr ? QString::number(*number) : qstring(std::get<1>(value)));
        }
        if (properties.empty())
            return;
        const XmlElement list(xml, "properties", {});
        for (const auto& [key, json] : properties) {
            const std::string value = readOwnJson(json, [](const JsonValue& read) {
                return read.type() == JsonType::Text ? std::string(read.text()) : read.compact();
            });
            const XmlElement property(xml, "property", {{"name", key}, {"type", propertyType(json)}, {"value", value}});
        }
    }
    XmlElement(const XmlElement&) = delete;
    XmlElement& operator=(const XmlElement&) = delete;
    ~XmlElement() { m_xml.writeEndElement(); }

private:
    QXmlStreamWriter& m_xml;
};

void writeXmlTileset(QXmlStreamWriter& xml, const Tileset& tileset)
{
    const XmlElement element(xml, "tileset", attributesOf(tileset));
    if (!tileset.image.isEmpty()) {
        const XmlElement image(xml, "image",
                               {{"source", tileset.image.toStdString()},
                                {"width", tileset.imageSize.width()},
                                {"height", tileset.imageSize.height()}});
    }
    for (const auto& [id, tile] : tileset.tiles)
        const XmlElement described(xml, "tile", attributesOf(id, tile), tile.properties);
}

void writeXmlObject(QXmlStreamWriter& xml, const Object& object)
{
    const XmlElement element(xml, "object", attributesOf(object), object.properties);
    if (object.shape == Shape::Point)
        xml.writeEmptyElement("point");
    if (object.shape == Shape::Polygon) {
        QStringList points;
        for (const QPointF point : object.points)
            points << QString::number(pixel(point.x())) + ',' + QString::number(pixel(point.y()));
        const XmlElement polygon(xml, "polygon", {{"points", points.join(' ').toStdString()}});
    }
}

template <typename Items, typename ToJson>
std::string jsonRows(const Items& items, ToJson toJson)
{
    return jsonList(items, [&](const auto& item) { return '\n' + toJson(item); });
}

JsonLine jsonObject(const Attributes& attributes, const Properties& properties = {})
{
    JsonLine line;
    for (const auto& [key, value] : attributes)
        std::visit([&line, name = key](const auto& held) { line.add(name, held); }, value);
    const auto propertyJson = [](const auto& property) {
        const auto& [name, json] = property;
        return JsonLine().add("name", name).add("type", propertyType(json)).raw("value", json).json();
    };
    if (!properties.empty())
        line.raw("properties", jsonList(properties, propertyJson));
    return line;
}

JsonLine jsonLayer(std::string_view type, const Attributes& attributes, const Properties& properties = {})
{
    JsonLine line = jsonObject(attributes, properties);
    line.add("type", type).add("x", 0).add("y", 0).add("opacity", 1).add("visible", true);
    return line;
}

std::string tilesetJson(const Tileset& tileset)
{
    JsonLine line = jsonObject(attributesOf(tileset));
    const auto describedJson = [](const auto& tile) {
        return jsonObject(attributesOf(tile.first, tile.second), tile.second.properties).json();
    };
    if (tileset.source.empty()) {
        line.add("image", tileset.image.toStdString())
            .add("imagewidth", tileset.imageSize.width())
            .add("imageheight", tileset.imageSize.height())
            .raw("tiles", jsonRows(tileset.tiles, describedJson));
    }
    return line.json();
}

std::string objectJson(const Object& object)
{
    JsonLine line = jsonObject(attributesOf(object), object.properties);
    line.add("rotation", 0).add("visible", true).unlessDefault("point", object.shape == Shape::Point);
    const auto pointJson = [](QPointF at) {
        return "{\"x\":" + std::to_string(pixel(at.x())) + ",\"y\":" + std::to_string(pixel(at.y())) + '}';
    };
    if (object.shape == Shape::Polygon)
        line.raw("polygon", jsonList(object.points, pointJson));
    return line.json();
}

} // namespace

QByteArray writeTmx(const Map& map)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    {
        const XmlElement root(xml, "map", attributesOf(map), map.properties);
        for (const Tileset& tileset : map.tilesets)
            writeXmlTileset(xml, tileset);
        int id = 0;
        for (const TileLayer& layer : map.tileLayers) {
            const XmlElement element(xml, "layer", attributesOf(++id, layer), layer.properties);
            const XmlElement data(xml, "data", {{"encoding", "csv"}});
            xml.writeCharacters(qstring(encodeTiles(layer.chunks.front())));
        }
        for (const ObjectLayer& layer : map.objectLayers) {
            const XmlElement element(xml, "objectgroup", attributesOf(++id, layer));
            for (const Object& object : layer.objects)
                writeXmlObject(xml, object);
        }
    }
    xml.writeEndDocument();
    return bytes;
}

QByteArray writeTmj(const Map& map)
{
    JsonLine root = jsonObject(attributesOf(map), map.properties);
    root.add("type", "map").add("infinite", false).raw("tilesets", jsonRows(map.tilesets, tilesetJson));
    // Layers are long, so each is appended in place and not copied into its parents.
    QByteArray bytes;
    const auto openList = [&](const JsonLine& object, const char* key) {
        bytes.append(object.json()).chop(1);
        bytes.append(", \"").append(key).append("\": [");
    };
    openList(root, "layers");
    int id = 0;
    for (const TileLayer& layer : map.tileLayers) {
        bytes.append(id++ == 0 ? "\n" : ",\n");
        openList(jsonLayer("tilelayer", attributesOf(id, layer), layer.properties), "data");
        bytes.append(encodeTiles(layer.chunks.front())).append("]}");
    }
    for (const ObjectLayer& layer : map.objectLayers) {
        bytes.append(id++ == 0 ? "\n" : ",\n");
        JsonLine line = jsonLayer("objectgroup", attributesOf(id, layer));
        bytes.append(line.raw("objects", jsonRows(layer.objects, objectJson)).json());
    }
    return bytes.append("]}\n");
}

} // namespace hexwright::tiled
