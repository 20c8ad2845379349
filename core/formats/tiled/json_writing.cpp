#include "base/typed_text.h"
#include "formats/tiled/layer_data.h"
#include "formats/tiled/syntax.h"
#include "formats/tiled/typed_properties.h"
#include "qtbase/text.h"
#include "serial/json_writer.h"

#include <QLocale>

namespace hexwright::tiled {
namespace {

/// An object's keys, each with its JSON.
using JsonMembers = std::map<std::string, std::string, std::less<>>;

constexpr auto textAttributes = std::to_array<std::string_view>(
    {"name", "type", "class", "source", "template", "version", "tiledversion", "fontfamily", "propertytype", "target"});
constexpr auto switchAttributes = std::to_array<std::string_view>(
    {"infinite", "visible", "locked", "repeatx", "repeaty", "wrap", "bold", "italic", "underline", "strikeout",
     "kerning", "hflip", "vflip", "dflip", "rotate", "preferuntransformed"});

std::string textAsTiledHasIt(std::string_view text)
{
    return QByteArray::fromStdString(jsonText(text)).replace('/', "\\/").toStdString();
}

/// Text if it is no number.
std::string numberAsJson(std::string_view typed)
{
    if (const auto whole = parseInteger<std::int64_t>(typed))
        return std::to_string(*whole);
    bool isNumber = false;
    const double number = QByteArrayView(typed).toDouble(&isNumber);
    if (!isNumber || !qIsFinite(number))
        return textAsTiledHasIt(typed);
    return QByteArray::number(number, 'g', QLocale::FloatingPointShortest).toStdString();
}

/// A tile's terrains or Wang colours.
std::string numberListAsJson(const std::string& typed)
{
    QList<QByteArray> numbers = QByteArray::fromStdString(typed).split(',');
    if (typed.starts_with("0x")) { // before Tiled 1.5, a digit for each, from the right
        constexpr unsigned places = 8;
        const uint digits = numbers.takeFirst().toUInt(nullptr, 0);
        for (unsigned place = 0; place < places; ++place)
            numbers << QByteArray::number((digits >> (4 * place)) & 15U);
    }
    return jsonList(numbers, [](const QByteArray& each) { return std::to_string(each.isEmpty() ? -1 : each.toInt()); });
}

std::string attributeAsJson(const ElementAttribute& attribute)
{
    using enum ElementAttribute::Form;
    const auto& [name, value, form] = attribute;
    if (form == JsonOnly || form == Number)
        return value;
    if (form == Switch || (form == ByName && std::ranges::count(switchAttributes, name) != 0))
        return value == "0" || value == "false" ? "false" : "true";
    if (form == Text || std::ranges::count(textAttributes, name) != 0)
        return textAsTiledHasIt(value);
    return name == "wangid" || name == "terrain" ? numberListAsJson(value) : numberAsJson(value);
}

std::string objectAsJson(const JsonMembers& members, int depth)
{
    const std::string indent(4 * static_cast<std::size_t>(depth), ' ');
    std::string json = depth == 0 ? "{" : '\n' + indent + "{\n";
    const char* separator = "";
    for (const auto& [key, value] : members)
        json.append(std::exchange(separator, ",\n")).append(indent + ' ' + jsonText(key) + ':').append(value);
    return json.append("\n").append(indent).append("}");
}

/// The list is closed again after each item, which spares a last pass.
void appendToList(JsonMembers& members, std::string_view key, const std::string& item)
{
    std::string& list = members[std::string(key)];
    if (list.size() <= 2 || !list.ends_with(']'))
        list = "[";
    else
        list.replace(list.size() - 1, 1, ", ");
    list.append(item).append("]");
}

std::string propertyValueAsJson(const Element& property, int depth);

std::string propertyAsJson(const Element& property, int depth)
{
    JsonMembers members{{"type", R"("string")"}};
    for (const ElementAttribute& attribute : property.attributes) {
        if (attribute.name != "value")
            members[attribute.name] = attributeAsJson(attribute);
    }
    members["value"] = propertyValueAsJson(property, depth + 1);
    return objectAsJson(members, depth);
}

std::string propertyValueAsJson(const Element& property, int depth)
{
    const ElementAttribute* value = property.attribute("value");
    if (value != nullptr && value->form == ElementAttribute::Form::JsonOnly)
        return value->value;
    JsonMembers members;
    if (property.text("type") == "class") {
        for (const Element& member : property.child("properties").children) {
            if (member.name == "property")
                members[member.text("name")] = propertyValueAsJson(member, depth + 1);
        }
        return objectAsJson(members, depth);
    }
    for (const Element& item : property.children) {
        if (item.name == "item")
            appendToList(members, "items", propertyAsJson(item, depth + 1));
    }
    if (!members.empty())
        return members["items"];
    return QByteArray::fromStdString(valueOfProperty(property)).replace('/', "\\/").toStdString();
}

std::string pointsAsJson(const Element& shape, int depth)
{
    const QList<QByteArray> points = QByteArray::fromStdString(shape.text("points")).simplified().split(' ');
    return jsonList(points.front().isEmpty() ? QList<QByteArray>() : points, [&](const QByteArray& point) {
        const qsizetype comma = point.indexOf(',');
        const std::string x = numberAsJson(point.left(comma).toStdString());
        const std::string y = numberAsJson(point.mid(comma + 1).toStdString());
        // Tiled takes four lines for a point, which would make the outlines of our lanes most of a map.
        return shape.syntax == MapSyntax::Json ? objectAsJson({{"x", x}, {"y", y}}, depth + 1)
                                               : R"({"x":)" + x + R"(,"y":)" + y + '}';
    });
}

/// Of a layer's data or of a chunk. `frame` has their width.
std::string tilesAsJson(const Element& tiles, const Element& frame, const Element& coding)
{
    if (coding.text("encoding") == "base64")
        return textAsTiledHasIt(withoutOuterBlanks(tiles.data));
    return '[' + (tiles.syntax == MapSyntax::Xml ? plainCsv(tiles, frame) : tiles.data) + ']';
}

void addTilesAsJson(JsonMembers& members, const Element& layer, const Element& data, int depth)
{
    for (const ElementAttribute& attribute : data.attributes) {
        if (attribute.value != "csv" || attribute.form != ElementAttribute::Form::ByName)
            members[attribute.name] = attributeAsJson(attribute);
    }
    QRect bounds;
    for (const Element& chunk : data.children) {
        if (chunk.name != "chunk")
            continue;
        JsonMembers part{{"data", tilesAsJson(chunk, chunk, data)}};
        for (const ElementAttribute& attribute : chunk.attributes)
            part.emplace(attribute.name, attributeAsJson(attribute));
        appendToList(members, "chunks", objectAsJson(part, depth + 2));
        bounds |= areaOfTiles(chunk);
    }
    if (bounds.isNull() && withoutOuterBlanks(data.data).empty()) {
        members["chunks"] = "[]";
    } else if (bounds.isNull()) {
        members["data"] = tilesAsJson(data, layer, data);
    } else if (data.syntax != MapSyntax::Json) {
        for (const auto& [key, value] : {std::pair("startx", bounds.x()),
                                         {"starty", bounds.y()},
                                         {"width", bounds.width()},
                                         {"height", bounds.height()}})
            members[key] = std::to_string(value);
    }
}

void addImageAsJson(JsonMembers& members, const Element& image)
{
    for (const auto& [name, key] : jsonImageKeys) {
        if (!image.states(name))
            continue;
        const std::string value = image.text(name);
        members[std::string(key)] = name == "trans" ? jsonText(value.starts_with('#') ? value : '#' + value)
                                                    : attributeAsJson(*image.attribute(name));
    }
}

/// What XML may leave out, and readers of JSON count on.
JsonMembers defaultsOf(const Element& element)
{
    const std::string& name = element.name;
    if (isLayerName(name)) {
        JsonMembers members{{"name", R"("")"}, {"opacity", "1"}, {"visible", "true"}, {"x", "0"}, {"y", "0"}};
        if (name == "objectgroup")
            members.insert({{"draworder", R"("topdown")"}, {"objects", "[]"}});
        else if (name != "layer")
            members.insert(name == "group" ? std::pair("layers", "[]") : std::pair("image", R"("")"));
        return members;
    }
    if (name == "object" && !element.states("template")) {
        return {{"name", R"("")"}, {"type", jsonText(element.text("class"))},
                {"width", "0"},    {"height", "0"},
                {"rotation", "0"}, {"visible", "true"}};
    }
    if (name == "tileset" && !element.states("source"))
        return {{"margin", "0"}, {"spacing", "0"}};
    if (name == "map")
        return {{"infinite", "false"}, {"layers", "[]"}, {"tilesets", "[]"}};
    return {};
}

std::string elementAsJson(const Element& element, int depth);

void addListAsJson(JsonMembers& members, const Element& child, int depth)
{
    for (const auto& [key, item, wrapper] : jsonListNames) {
        if (wrapper.empty() && child.name == item)
            appendToList(members, key, elementAsJson(child, depth + 2));
        if (child.name != wrapper)
            continue;
        for (const Element& each : child.children) {
            if (each.name == item)
                appendToList(members, key, elementAsJson(each, depth + 2));
        }
    }
}

void addChildAsJson(JsonMembers& members, const Element& parent, const Element& child, int depth)
{
    const std::string& name = child.name;
    if (name == "properties") {
        for (const Element& property : child.children) {
            if (property.name == "property")
                appendToList(members, name, propertyAsJson(property, depth + 2));
        }
    } else if (name == "data") {
        addTilesAsJson(members, parent, child, depth);
    } else if (name == "image") {
        addImageAsJson(members, child);
    } else if (name == "polygon" || name == "polyline") {
        members[name] = pointsAsJson(child, depth + 1);
    } else if (std::ranges::count(jsonShapeNames, name) != 0) {
        members[name] = "true";
    } else if (std::ranges::count(jsonObjectNames, name) != 0 || (parent.name == "tile" && name == "objectgroup") ||
               (parent.name == "template" && (name == "tileset" || name == "object"))) {
        members[name] = elementAsJson(child, depth + 1);
    } else if (isLayerName(name) || name.empty()) {
        appendToList(members, "layers", elementAsJson(child, depth + 2));
    } else {
        addListAsJson(members, child, depth);
    }
}

std::string elementAsJson(const Element& element, int depth)
{
    JsonMembers members = element.syntax == MapSyntax::Json ? JsonMembers() : defaultsOf(element);
    for (const ElementAttribute& attribute : element.attributes)
        members[attribute.name] = attributeAsJson(attribute);
    if (depth == 0 || isLayerName(element.name))
        members["type"] = jsonText(element.name == "layer" ? "tilelayer" : element.name);
    if (element.name == "text")
        members["text"] = textAsTiledHasIt(element.data);
    for (const Element& child : element.children)
        addChildAsJson(members, element, child, depth);
    return objectAsJson(members, depth);
}

} // namespace

QByteArray writeJson(const Element& root)
{
    return QByteArray::fromStdString(elementAsJson(root, 0));
}

} // namespace hexwright::tiled
