#include "formats/tiled/syntax.h"
#include "formats/tiled/typed_properties.h"
#include "serial/json_document.h"

namespace hexwright::tiled {
namespace {

bool isXmlName(std::string_view key)
{
    const auto isLetter = [](char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_'; };
    return !key.empty() && std::ranges::all_of(key, isLetter);
}

/// Empty for what Tiled does not have.
std::string elementNameFor(const std::string& type, bool isRoot)
{
    if (isRoot)
        return type == "map" || type == "tileset" || type == "template" ? type : "";
    if (type == "tilelayer")
        return "layer";
    return isLayerName(type) ? type : "";
}

/// Tiled's XML reader needs some things before others, and JSON has them by their names.
void sortAsInXml(Element& element)
{
    Element::Children sorted;
    for (const char* name : {"editorsettings", "tileoffset", "grid", "transformations", "properties", "image",
                             "terraintypes", "tileset"}) {
        for (auto next = element.children.begin(); next != element.children.end();) {
            if (const auto child = next++; child->name == name)
                sorted.splice(sorted.end(), element.children, child);
        }
    }
    element.children.splice(element.children.begin(), sorted);
}

void moveAttribute(Element& from, std::string_view key, Element& to, std::string_view name)
{
    if (from.states(key)) {
        to.attributes.emplace_back(*from.attribute(key)).name = name;
        from.remove(key);
    }
}

void gatherImage(Element& holder)
{
    if (!holder.states("image"))
        return;
    Element& image = holder.add("image");
    for (const auto& [name, key] : jsonImageKeys)
        moveAttribute(holder, key, image, name);
    if (const std::string color = image.text("trans"); color.starts_with('#'))
        image.set("trans", color.substr(1));
}

void gatherTiles(Element& layer)
{
    Element data{.name = "data", .data = std::exchange(layer.data, {}), .syntax = MapSyntax::Json};
    moveAttribute(layer, "encoding", data, "encoding");
    moveAttribute(layer, "compression", data, "compression");
    if (data.text("encoding").empty())
        data.set("encoding", "csv");
    for (auto next = layer.children.begin(); next != layer.children.end();) {
        if (const auto child = next++; child->name == "chunk")
            data.children.splice(data.children.end(), layer.children, child);
    }
    layer.children.push_back(std::move(data));
}

class JsonElementReader {
public:
    explicit JsonElementReader(ReadBudget& budget) : m_budget(budget) {}

    /// Without a `name`, its "type" gives one.
    Element read(const JsonValue& object, std::string_view name, bool isRoot = false)
    {
        m_budget.addRecords(1);
        Element element{.name = std::string(name), .place = object.place(), .syntax = MapSyntax::Json};
        for (const JsonValue member : object.members())
            addMember(element, member);
        if (name.empty()) {
            element.name = elementNameFor(element.text("type"), isRoot);
            if (!element.name.empty())
                element.remove("type");
        }
        for (const JsonValue member : object.members())
            addOlderProperties(element, member);
        if (element.name == "layer")
            gatherTiles(element);
        gatherImage(element);
        sortAsInXml(element);
        return element;
    }

private:
    using Form = ElementAttribute::Form;

    void addAttribute(Element& element, std::string_view key, std::string value, Form form)
    {
        m_budget.addFields(1);
        m_budget.addText(key.size() + value.size());
        element.attributes.push_back({std::string(key), std::move(value), form});
    }

    void addMember(Element& element, const JsonValue& member)
    {
        const std::string_view key = member.key();
        const JsonType type = member.type();
        bool isKnown = false;
        if (type == JsonType::List)
            isKnown = member.items().begin() != member.items().end() && addList(element, member);
        else if (type == JsonType::Object)
            isKnown = addObject(element, member);
        else if (type != JsonType::Null && isXmlName(key) && key != "startx" && key != "starty")
            isKnown = addScalar(element, member);
        if (!isKnown)
            addAttribute(element, key, member.compact(), Form::JsonOnly);
    }

    bool addScalar(Element& element, const JsonValue& member)
    {
        const std::string_view key = member.key();
        if (member.type() == JsonType::Number) {
            addAttribute(element, key, member.compact(), Form::Number);
        } else if (member.type() == JsonType::Switch && std::ranges::count(jsonShapeNames, key) != 0) {
            if (!member.boolean())
                return false;
            element.add(std::string(key));
        } else if (member.type() == JsonType::Switch) {
            addAttribute(element, key, member.boolean() ? "1" : "0", Form::Switch);
        } else if (key == "data" && (element.name.empty() || element.name == "chunk")) {
            element.data = member.text();
            std::erase(element.data, '\\');
        } else if (key == "text" && element.name == "text") {
            element.data = member.text();
        } else if (key == "compression" && member.text().empty()) {
            return false;
        } else {
            addAttribute(element, key, std::string(member.text()), Form::Text);
        }
        return true;
    }

    bool addObject(Element& element, const JsonValue& member)
    {
        const std::string_view key = member.key();
        if (key == "objectgroup" || key == "tileset" || key == "object" ||
            std::ranges::count(jsonObjectNames, key) != 0) {
            Element& child = element.children.emplace_back(read(member, key));
            if (key == "objectgroup")
                child.remove("type");
        } else if (key == "properties") {
            addPropertiesByName(element, member);
        } else if (key == "tiles") {
            for (const JsonValue tile : member.members())
                element.children.emplace_back(read(tile, "tile")).set("id", std::string(tile.key()));
        } else {
            return key == "propertytypes" || key == "tileproperties" || key == "tilepropertytypes";
        }
        return true;
    }

    bool addList(Element& element, const JsonValue& list)
    {
        const std::string_view key = list.key();
        const auto names = std::ranges::find(jsonListNames, key, &JsonListName::key);
        if (key == "layers" || names != jsonListNames.end()) {
            const JsonListName how = key == "layers" ? JsonListName{} : *names;
            Element& parent = how.wrapper.empty() ? element : element.add(std::string(how.wrapper));
            for (const JsonValue item : list.items())
                parent.children.push_back(read(item, how.item));
        } else if (key == "properties") {
            Element& properties = element.add("properties");
            for (const JsonValue item : list.items())
                addProperty(properties, item);
        } else if (key == "polygon" || key == "polyline") {
            addPoints(element, list);
        } else if (key == "wangid" || (key == "terrain" && element.name == "tile")) {
            std::string numbers;
            for (const JsonValue item : list.items())
                numbers.append(item.compact() == "-1" ? "" : item.compact()).append(",");
            numbers.pop_back();
            addAttribute(element, key, std::move(numbers), Form::ByName);
        } else {
            return false;
        }
        return true;
    }

    void addPoints(Element& object, const JsonValue& list)
    {
        std::string points;
        for (const JsonValue item : list.items()) {
            std::array<std::string, 2> point{"0", "0"};
            for (const JsonValue member : item.members()) {
                if (member.key() == "x" || member.key() == "y")
                    point.at(member.key() == "y" ? 1 : 0) = member.compact();
            }
            points.append(points.empty() ? "" : " ").append(point[0]).append(",").append(point[1]);
        }
        m_budget.addRecords(1);
        Element& shape = object.add(std::string(list.key()));
        shape.place = list.place();
        shape.syntax = MapSyntax::Json;
        addAttribute(shape, "points", std::move(points), Form::Text);
    }

    void setValue(Element& property, const JsonValue& value)
    {
        setValueOfProperty(property, value);
        property.forEachBelow([&](const Element& /*part*/) { m_budget.addRecords(1); });
        m_budget.addFields(2);
        m_budget.addText(property.text("value").size());
        // The types of a class's members are not in the file, so JSON gets back what it had.
        if (!property.children.empty())
            addAttribute(property, "value", value.compact(), Form::JsonOnly);
    }

    void addProperty(Element& properties, const JsonValue& object)
    {
        Element& property = properties.add("property");
        std::optional<JsonValue> value;
        for (const JsonValue member : object.members()) {
            if (member.key() == "value")
                value = member;
            else
                addMember(property, member);
        }
        if (value)
            setValue(property, *value);
        else
            m_budget.addFields(1);
    }

    // Before Tiled 1.2, properties were an object, and their types and those of tiles stood apart.

    void addPropertiesByName(Element& holder, const JsonValue& object)
    {
        Element& properties = holder.add("properties");
        for (const JsonValue member : object.members())
            setValue(properties.add("property", {{"name", std::string(member.key())}}), member);
    }

    void addOlderProperties(Element& element, const JsonValue& member)
    {
        if (member.type() != JsonType::Object)
            return;
        if (member.key() == "propertytypes" && element.has("properties")) {
            std::map<std::string, std::string> types;
            for (const JsonValue type : member.members())
                types.emplace(type.key(), type.text());
            for (Element& property : element.find("properties")->children) {
                if (const auto type = types.find(property.text("name")); type != types.end())
                    property.set("type", type->second);
            }
        } else if (member.key() == "tileproperties") {
            std::map<std::string, Element*> tiles;
            for (Element& tile : element.children)
                tiles.emplace(tile.text("id"), &tile);
            for (const JsonValue properties : member.members()) {
                const std::string id(properties.key());
                m_budget.addRecords(1);
                addPropertiesByName(tiles.contains(id) ? *tiles[id] : element.add("tile", {{"id", id}}), properties);
            }
        }
    }

    ReadBudget& m_budget;
};

} // namespace

Element parseJsonElement(std::string_view text, ReadBudget& budget)
{
    Notices unused;
    Element root = JsonElementReader(budget).read(JsonDocument(text, unused, {}, JsonOrigin::Tiled).root(), {}, true);
    // Older files do not say what they are.
    if (root.name.empty() && root.states("orientation"))
        root.name = "map";
    else if (root.name.empty() && root.states("tilewidth") && root.states("tileheight") && root.states("name"))
        root.name = "tileset";
    return root;
}

} // namespace hexwright::tiled
