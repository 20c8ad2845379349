#include "formats/godot/scene_text.h"

#include "serial/json_document.h"

#include <QLocale>

namespace hexwright::godot {
namespace {

std::string digitsOf(double number)
{
    return QByteArray::number(number, 'g', QLocale::FloatingPointShortest).toStdString();
}

/// Godot refuses a whole number past 64 bits, and knows no capital E.
std::string numberOf(const JsonValue& number)
{
    bool whole = false;
    std::string typed = number.compact();
    std::ignore = QByteArrayView(typed).toLongLong(&whole);
    if (whole)
        return typed;
    const std::string digits = digitsOf(number.real());
    return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

std::string variantOf(const JsonValue& value);

Entries entriesOf(const JsonValue& object)
{
    Entries entries;
    for (const JsonValue member : object.members())
        entries.emplace_back(member.key(), variantOf(member));
    return entries;
}

std::string variantOf(const JsonValue& value)
{
    switch (value.type()) {
    case JsonType::Text: return stringOf(value.text());
    case JsonType::Number: return numberOf(value);
    case JsonType::Object: return dictionaryOf(entriesOf(value));
    case JsonType::List: {
        std::string list = "[";
        for (const JsonValue item : value.items())
            list.append(list.size() > 1 ? ", " : "").append(variantOf(item));
        return list + ']';
    }
    case JsonType::Switch: return value.boolean() ? "true" : "false";
    case JsonType::Null: break;
    }
    return "null";
}

} // namespace

std::string stringOf(std::string_view text)
{
    // Not as JSON, since Godot 3 garbles a \u escape.
    std::string quoted = "\"";
    for (const char letter : text) {
        switch (letter) {
        case '\0': break; // it would end the file
        case '\n': quoted += "\\n"; break;
        case '\r': quoted += "\\r"; break;
        case '"':
        case '\\': quoted += '\\'; [[fallthrough]];
        default: quoted += letter;
        }
    }
    return quoted += '"';
}

std::string pairOf(QPointF point)
{
    return digitsOf(point.x()) + ", " + digitsOf(point.y());
}

std::string vectorOf(QPointF point)
{
    return "Vector2(" + pairOf(point) + ")";
}

std::string rectOf(const QRect& rect)
{
    return QString("Rect2(%1, %2, %3, %4)")
        .arg(rect.x())
        .arg(rect.y())
        .arg(rect.width())
        .arg(rect.height())
        .toStdString();
}

std::string dictionaryOf(const Entries& entries)
{
    std::string text = "{";
    for (const auto& [key, value] : entries)
        text.append(text.size() > 1 ? ", " : "").append(stringOf(key)).append(": ").append(value);
    return text += '}';
}

std::string variantOfJson(std::string_view json)
{
    return readOwnJson(json, variantOf);
}

Entries entriesOfJson(std::string_view json)
{
    return readOwnJson(json, entriesOf);
}

std::string SceneText::cellOf(Cell cell) const
{
    return (isFour() ? "Vector2i(" : "Vector2(") + std::to_string(cell.q) + ", " + std::to_string(cell.r) + ")";
}

std::string SceneText::idOf(std::size_t number) const
{
    return isFour() ? stringOf(std::to_string(number)) : std::to_string(number);
}

std::string SceneText::external(std::string_view type, const std::string& path)
{
    const auto [entry, isNew] = m_externalIds.emplace(path, idOf(m_externalIds.size() + 1));
    if (isNew)
        m_externals +=
            "[ext_resource type=" + stringOf(type) + " path=" + stringOf(path) + " id=" + entry->second + "]\n";
    return "ExtResource(" + entry->second + ")";
}

std::string SceneText::resource(std::string_view type, const Entries& properties, const Entries& metadata)
{
    const std::string id = idOf(++m_resourceCount);
    m_resources += "\n[sub_resource type=" + stringOf(type) + " id=" + id + "]\n" + bodyOf(properties, metadata);
    return "SubResource(" + id + ")";
}

void SceneText::node(std::string_view name, std::string_view type, std::string_view parent, const Entries& properties,
                     const Entries& metadata)
{
    m_nodes += "\n[node name=" + stringOf(name) + " type=" + stringOf(type) +
               (parent.empty() ? "" : " parent=" + stringOf(parent)) + "]\n" + bodyOf(properties, metadata);
}

std::string SceneText::bodyOf(const Entries& properties, const Entries& metadata) const
{
    std::string body;
    for (const auto& [key, value] : properties)
        body.append(key).append(" = ").append(value).append("\n");
    if (isFour()) {
        for (const auto& [key, value] : metadata)
            body.append("metadata/").append(key).append(" = ").append(value).append("\n");
    } else if (!metadata.empty()) {
        body += "__meta__ = " + dictionaryOf(metadata) + '\n';
    }
    return body;
}

QByteArray SceneText::bytes() const
{
    // Format 4 is Godot 4.3's, with bytes in Base64.
    return QByteArray::fromStdString(
        "[gd_scene load_steps=" + std::to_string(m_externalIds.size() + m_resourceCount + 1) +
        (isFour() ? " format=4]\n\n" : " format=2]\n\n") + m_externals + m_resources + m_nodes);
}

} // namespace hexwright::godot
