#include "formats/tiled/fields.h"

#include "qtbase/text.h"
#include "serial/json_document.h"
#include "serial/json_writer.h"
#include "serial/scenario_json.h"
#include "table/table.h"

namespace hexwright::tiled {
namespace {

bool hasTiledType(const std::string& json)
{
    if (json.starts_with('"')) {
        const std::string text = textOfJson(json);
        return text == plainText(text);
    }
    return json == "true" || json == "false" || json == std::to_string(qstring(json).toInt());
}

/// The JSON that a property's text holds. Nothing if it holds none.
std::optional<std::string> jsonInText(const std::string& property)
{
    try {
        return readJsonPart(textOfJson(property), std::mem_fn(&JsonValue::compact));
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// A new property in Tiled is text, unless its designer thinks of choosing another type.
std::string numberIfMeant(std::string_view field, const std::string& json)
{
    constexpr auto counted = std::to_array<std::string_view>(
        {"seat", "team", "rad", "facing", "count", "level", "owner", "width", "garrison", "stockpile"});
    if (!json.starts_with('"') || std::ranges::count(counted, field) == 0)
        return json;
    const std::optional<std::int64_t> number = wholeNumberIn(textOfJson(json));
    return number ? std::to_string(*number) : json;
}

} // namespace

std::string plainText(std::string_view text)
{
    return qstring(text).removeIf([](QChar c) { return c < u' ' || c >= QChar(0xFFFE); }).toStdString();
}

Properties fieldsOfJson(std::string_view json)
{
    return readOwnJson(json, [](const JsonValue& object) {
        Properties fields;
        for (const JsonValue member : object.members())
            fields.emplace(member.key(), member.compact());
        return fields;
    });
}

Properties behaviourFields(std::span<const TileType> custom, TileTypeIndex type)
{
    const TileBehaviour behaviour = behaviourOf(custom, type);
    return {{"moveCost", std::to_string(behaviour.moveCost)},
            {"blocksSight", behaviour.blocksSight ? "true" : "false"}};
}

Properties propertiesFor(Properties fields, std::span<const std::string_view> known)
{
    if (const auto designers = fields.extract("properties")) {
        Properties apart;
        for (const auto& [name, json] : fieldsOfJson(designers.mapped())) {
            const bool nameIsFree = !name.empty() && name == plainText(name) && name != "properties" &&
                                    !name.ends_with(jsonSuffix) && std::ranges::count(known, name) == 0;
            (nameIsFree ? fields : apart).emplace(name, json);
        }
        if (!apart.empty())
            fields.emplace("properties", jsonProperties(apart));
    }
    Properties properties;
    for (const auto& [name, json] : fields) {
        if (hasTiledType(json)) {
            properties.emplace(name, json);
            continue;
        }
        const QString text =
            qstring(json).remove('\n').replace(QChar(0xFFFE), "\\ufffe").replace(QChar(0xFFFF), "\\uffff");
        properties.emplace(name + std::string(jsonSuffix), jsonText(text.toStdString()));
    }
    return properties;
}

Properties fieldsFrom(const Properties& properties, std::span<const std::string_view> known)
{
    Properties fields;
    Properties designers;
    for (const auto& [key, value] : properties) {
        const auto json = key.ends_with(jsonSuffix) ? jsonInText(value) : std::nullopt;
        const std::string name = json ? key.substr(0, key.size() - jsonSuffix.size()) : key;
        if (name == "properties" && json && json->starts_with('{'))
            designers.merge(fieldsOfJson(*json));
        else if (std::ranges::count(known, name) != 0)
            fields[name] = json.value_or(numberIfMeant(name, value));
        else
            designers[name] = json.value_or(value);
    }
    if (!designers.empty())
        fields.emplace("properties", jsonProperties(designers));
    return fields;
}

Properties designersProperties(const Properties& properties)
{
    const Properties fields = fieldsFrom(properties, {});
    return fields.empty() ? Properties() : fieldsOfJson(fields.begin()->second);
}

Properties fieldsOfPiece(const Piece& piece)
{
    Properties fields = fieldsOfJson(pieceJson(piece));
    fields.erase("kind");
    fields.erase("at");
    if (const auto picture = fields.extract("picture"))
        fields.emplace(pictureProperty, picture.mapped());
    return fields;
}

Piece pieceOfFields(Properties fields, PieceKind kind, Cell at)
{
    fields["kind"] = jsonText(nameOf(kind));
    fields["at"] = jsonCell(at);
    if (const auto picture = fields.extract(std::string(pictureProperty)))
        fields.emplace("picture", picture.mapped());
    return readJsonPart(jsonProperties(fields), readPiece);
}

} // namespace hexwright::tiled
