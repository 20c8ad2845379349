#include "exchange/tiled/element.h"

#include "exchange/files.h"
#include "model/limits.h"
#include "serial/json_document.h"
#include "serial/json_writer.h"

#include <QLocale>
#include <QXmlStreamReader>

namespace hexwright::tiled {
namespace {

constexpr int mostElements = 4 * limits::mapSide * limits::mapSide;

std::string xmlPropertyJson(const Element& property)
{
    const std::string type = property.text("type");
    if (type == "class")
        return readOwnJson(jsonProperties(property.properties), std::mem_fn(&JsonValue::compact));
    const std::string value = property.attributes.contains("value") ? property.text("value") : property.data;
    if (type == "bool")
        return value == "true" || value == "1" ? "true" : "false";
    bool isNumber = false;
    const double number = QByteArray::fromStdString(value).toDouble(&isNumber);
    if (isNumber && qIsFinite(number) && (type == "int" || type == "float" || type == "object"))
        return QByteArray::number(number, 'f', QLocale::FloatingPointShortest).toStdString();
    return jsonText(value);
}

Element fromXml(QXmlStreamReader& xml, int depth, int& count)
{
    Element element{xml.name().toString().toStdString(), Message::tr("line %1").arg(xml.lineNumber())};
    if (depth > limits::nesting || count > mostElements)
        throw Error(Message::tr("the XML is nested too deeply, or has too many elements"), element.place);
    for (const QXmlStreamAttribute& attribute : xml.attributes())
        element.attributes[attribute.name().toString().toStdString()] = attribute.value().toString().toStdString();

    const bool holdsTiles = element.name == "data" || element.name == "chunk";
    while (xml.readNext() != QXmlStreamReader::EndElement && !xml.hasError()) {
        if (xml.isCharacters()) {
            element.data += stringView(xml.text().toUtf8());
        } else if (xml.isStartElement() && holdsTiles && xml.name() == u"tile") {
            const QByteArray gid = xml.attributes().value("gid").toUtf8();
            element.data.append(gid.isEmpty() ? "0" : gid.constData()) += ',';
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            Element child = fromXml(xml, depth + 1, count);
            if (child.name == "property") {
                element.properties[child.text("name")] = xmlPropertyJson(child);
            } else if (child.name == "properties") {
                element.properties.merge(child.properties);
            } else {
                element.children.push_back(std::move(child));
                ++count;
            }
        }
    }
    return element;
}

Element parseXml(const QByteArray& bytes)
{
    QXmlStreamReader xml(bytes);
    int count = 0;
    Element root = xml.readNextStartElement() ? fromXml(xml, 0, count) : Element();
    if (xml.hasError()) {
        throw Error(xml.error() == QXmlStreamReader::PrematureEndOfDocumentError
                        ? Message::tr("the XML stops before its end; the file may be cut off")
                        : Message::tr("this is not valid XML (%1)").arg(xml.errorString().toStdString()),
                    Message::tr("line %1, column %2").arg(xml.lineNumber()).arg(xml.columnNumber()));
    }
    return root;
}

Element fromJson(const JsonValue& object, std::string name);

void addJsonList(Element& element, const JsonValue& list)
{
    static const std::map<std::string_view, std::string> itemNames{{"layers", ""},      {"tilesets", "tileset"},
                                                                   {"tiles", "tile"},   {"objects", "object"},
                                                                   {"chunks", "chunk"}, {"properties", "property"}};
    const std::string_view key = list.key();
    if (key == "data") {
        const std::string numbers = list.compact();
        element.data = numbers.substr(1, numbers.size() - 2);
    } else if (key == "polygon" || key == "polyline") {
        std::string points;
        for (const JsonValue item : list.items()) {
            const Element point = fromJson(item, "point");
            points += point.text("x") + ',' + point.text("y") + ' ';
        }
        element.children.push_back({std::string(key), list.place(), {{"points", points}}});
    } else if (const auto name = itemNames.find(key); name != itemNames.end()) {
        for (const JsonValue item : list.items()) {
            Element child = fromJson(item, name->second);
            if (child.name == "property")
                element.properties[child.text("name")] = child.data.empty() ? "null" : child.data;
            else
                element.children.push_back(std::move(child));
        }
    }
}

void addJsonMember(Element& element, const JsonValue& member)
{
    const std::string key(member.key());
    const JsonType type = member.type();
    if (element.name == "property" && key == "value") {
        element.data = member.compact();
    } else if (type == JsonType::List) {
        addJsonList(element, member);
    } else if (type == JsonType::Object && key == "properties") { // before Tiled 1.2
        for (const JsonValue property : member.members())
            element.properties.emplace(property.key(), property.compact());
    } else if (type == JsonType::Object) {
        element.children.push_back(fromJson(member, key));
    } else if (type == JsonType::Switch && member.boolean()) { // such as "ellipse"
        element.children.push_back({key});
    } else if (type == JsonType::Text && key == "data") {
        element.data = member.text();
    } else if (type == JsonType::Text && key == "image") {
        element.children.push_back({key, member.place(), {{"source", std::string(member.text())}}});
    } else if (type != JsonType::Null) {
        element.attributes[key] = type == JsonType::Text ? std::string(member.text()) : member.compact();
    }
}

/// Without a `name`, its "type" gives one.
Element fromJson(const JsonValue& object, std::string name)
{
    Element element{std::move(name), object.place()};
    for (const JsonValue member : object.members())
        addJsonMember(element, member);
    if (element.name.empty())
        element.name = element.text("type") == "tilelayer" ? "layer" : element.text("type");
    return element;
}

} // namespace

const Element& Element::child(std::string_view wanted) const
{
    static const Element none;
    const auto found = std::ranges::find(children, wanted, &Element::name);
    return found == children.end() ? none : *found;
}

std::string Element::text(std::string_view key) const
{
    const auto found = attributes.find(key);
    return found == attributes.end() ? std::string() : found->second;
}

double Element::real(std::string_view key) const
{
    constexpr double largest = 1e12;
    const std::string typed = text(key);
    bool isNumber = true;
    const double number = typed.empty() ? 0 : QByteArray::fromStdString(typed).toDouble(&isNumber);
    if (!isNumber || !qIsFinite(number) || std::abs(number) > largest)
        throw Error(Message::tr("“%1” should be a number, and is “%2”").arg(key).arg(typed), place);
    return number;
}

int Element::integer(std::string_view key, int min, int max) const
{
    const double number = real(key);
    if (number < min || number > max || number != static_cast<int>(number))
        throw Error(Message::tr("“%1” should be a whole number from %2 to %3").arg(key).arg(min).arg(max), place);
    return static_cast<int>(number);
}

Element parseElement(const QByteArray& bytes)
{
    const QByteArray text = utf8Text(bytes);
    const std::size_t first = stringView(text).find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    if (first != std::string_view::npos && stringView(text)[first] == '<')
        return parseXml(bytes);
    Notices unused;
    Element root = fromJson(JsonDocument(stringView(text), unused).root(), {});
    if (root.name.empty() && root.attributes.contains("orientation"))
        root.name = "map";
    return root;
}

} // namespace hexwright::tiled
