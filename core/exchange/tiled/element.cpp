#include "exchange/tiled/element.h"

#include "exchange/files.h"
#include "model/limits.h"
#include "serial/json_document.h"
#include "serial/json_writer.h"

#include <QLocale>
#include <expat.h>

#include <charconv>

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

/// With Expat, since QXmlStreamReader takes five times as long over a large layer.
class XmlParser {
public:
    /// Without an `encoding`, the text says its own.
    explicit XmlParser(const char* encoding) : m_parser(XML_ParserCreate(encoding), XML_ParserFree)
    {
        XML_SetUserData(m_parser.get(), this);
        XML_SetElementHandler(m_parser.get(), handle<&XmlParser::open>, handle<&XmlParser::close>);
        XML_SetCharacterDataHandler(m_parser.get(), handle<&XmlParser::addText>);
    }

    Element parse(const QByteArray& bytes)
    {
        XML_Parser parser = m_parser.get();
        const bool begins = XML_Parse(parser, bytes.constData(), static_cast<int>(bytes.size()), 0) == XML_STATUS_OK;
        if (begins && XML_Parse(parser, nullptr, 0, 1) == XML_STATUS_OK)
            return std::move(m_open.front().children.at(0));
        if (m_failure)
            std::rethrow_exception(m_failure);
        throw Error(begins ? Message::tr("the XML stops before its end; the file may be cut off")
                           : Message::tr("this is not valid XML (%1)").arg(XML_ErrorString(XML_GetErrorCode(parser))),
                    line());
    }

private:
    /// No exception may pass through Expat.
    template <auto Step, typename... Arguments>
    static void handle(void* data, Arguments... arguments)
    {
        auto& self = *static_cast<XmlParser*>(data);
        try {
            if (!self.m_failure)
                (self.*Step)(arguments...);
        } catch (...) {
            self.m_failure = std::current_exception();
            XML_StopParser(self.m_parser.get(), XML_FALSE);
        }
    }

    [[nodiscard]] Message line() const
    {
        return Message::tr("line %1").arg(static_cast<std::int64_t>(XML_GetCurrentLineNumber(m_parser.get())));
    }

    void open(const char* name, const char** attributes)
    {
        if (std::ssize(m_open) > limits::nesting)
            throw Error(Message::tr("the XML is nested more than %1 levels deep").arg(limits::nesting), line());
        if (m_count > mostElements)
            throw Error(Message::tr("the XML has more than %1 elements").arg(mostElements), line());
        Element& element = m_open.emplace_back(Element{name, line()});
        for (; *attributes != nullptr; attributes += 2)
            element.attributes.emplace(attributes[0], attributes[1]);
    }

    void addText(const char* text, int size) { m_open.back().data.append(text, size); }

    void close(const char* /*name*/)
    {
        Element child = std::move(m_open.back());
        m_open.pop_back();
        Element& parent = m_open.back();
        if (child.name == "tile" && (parent.name == "data" || parent.name == "chunk")) {
            parent.data.append(child.text("gid").empty() ? "0" : child.text("gid")) += ',';
        } else if (child.name == "property" && m_open.size() > 1) {
            parent.properties[child.text("name")] = xmlPropertyJson(child);
        } else if (child.name == "properties" && m_open.size() > 1) {
            parent.properties.merge(child.properties);
        } else {
            parent.children.push_back(std::move(child));
            ++m_count;
        }
    }

    std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> m_parser;
    std::vector<Element> m_open{1}; ///< the first stands for the document
    int m_count = 0;
    std::exception_ptr m_failure;
};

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
    const std::string typed = text(key);
    return typed.empty() ? 0 : realIn(key, typed);
}

double Element::realIn(std::string_view key, std::string_view typed) const
{
    constexpr double largest = 1e12;
    int whole = 0;
    const auto [end, error] = std::from_chars(typed.data(), typed.data() + typed.size(), whole);
    if (error == std::errc() && end == typed.data() + typed.size())
        return whole;
    bool isNumber = false;
    const double number = QByteArrayView(typed).toDouble(&isNumber);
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
        return XmlParser(text.isSharedWith(bytes) ? nullptr : "UTF-8").parse(text);
    Notices unused;
    Element root = fromJson(JsonDocument(stringView(text), unused).root(), {});
    if (root.name.empty() && root.attributes.contains("orientation"))
        root.name = "map";
    return root;
}

} // namespace hexwright::tiled
