#include "formats/tiled/element.h"

#include "base/typed_text.h"
#include "files/files.h"
#include "model/limits.h"
#include "serial/json_document.h"
#include "serial/json_writer.h"

#include <QLocale>
#include <expat.h>

namespace hexwright::tiled {
namespace {

/// More than the largest layer takes, in any encoding.
constexpr std::size_t mostLayerBytes = std::size_t{64} << 20U;

bool holdsTiles(const Element& element)
{
    return element.name == "data" || element.name == "chunk";
}

void addTileData(Element& element, std::string_view text)
{
    if (element.data.size() + text.size() > mostLayerBytes)
        throw Error(Message::tr("a layer’s data is past the limit of %1 MiB").arg(mostLayerBytes >> 20U));
    element.data += text;
}

std::string xmlPropertyJson(const Element& property)
{
    const std::string type = property.text("type");
    if (type == "class")
        return readJsonPart(jsonProperties(property.properties), std::mem_fn(&JsonValue::compact));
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
    XmlParser(const char* encoding, ReadBudget& budget)
        : m_parser(XML_ParserCreate(encoding), XML_ParserFree), m_budget(budget)
    {
        XML_SetUserData(m_parser.get(), this);
        XML_SetElementHandler(m_parser.get(), handle<&XmlParser::open>, handle<&XmlParser::close>);
        XML_SetCharacterDataHandler(m_parser.get(), handle<&XmlParser::addText>);
        XML_SetDefaultHandlerExpand(m_parser.get(), handle<&XmlParser::pass>);
        XML_SetEntityDeclHandler(m_parser.get(), handle<&XmlParser::refuseEntity>);
    }

    Element parse(const QByteArray& bytes)
    {
        XML_Parser parser = m_parser.get();
        // Expat copies what it is given, and holds on to a tag or a comment until that ends.
        constexpr qsizetype piece = 4 << 20;
        bool begins = true;
        for (qsizetype start = 0; begins && start < bytes.size(); start += piece) {
            if (m_pending > limits::textBytes)
                throw Error(tooMuchText().diagnostic().cause, line());
            const auto size = static_cast<int>(std::min(piece, bytes.size() - start));
            m_pending += size;
            begins = XML_Parse(parser, bytes.constData() + start, size, 0) == XML_STATUS_OK;
        }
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
        self.m_pending = 0;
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
        const bool isCell = holdsTiles(m_open.back()) && std::string_view(name) == "tile";
        Element& element = m_open.emplace_back(Element{name, isCell ? Message() : line()});
        for (; *attributes != nullptr; attributes += 2)
            element.attributes.emplace(attributes[0], attributes[1]);
        if (isCell && element.attributes.size() == element.attributes.count("gid"))
            return;
        m_budget.addRecords(element.name == "property" || element.name == "properties" ? 0 : 1);
        m_budget.addText(element.name.size());
        charge(m_budget, element.attributes);
    }

    void addText(const char* letters, int size)
    {
        const std::string_view text(letters, size);
        Element& element = m_open.back();
        if (element.name == "property") {
            m_budget.addText(text.size());
            element.data += text;
        } else if (holdsTiles(element)) {
            if (text.find_first_not_of(" \t\r\n") != std::string_view::npos)
                addTileData(element, text);
            else if (!element.data.ends_with(' '))
                addTileData(element, " ");
        }
    }

    /// Comments, and blanks outside the map.
    void pass(const char* /*letters*/, int /*size*/) {}

    void refuseEntity(const char* name, int /*isParameter*/, const char* /*value*/, int /*size*/, const char* /*base*/,
                      const char* /*systemId*/, const char* /*publicId*/, const char* /*notation*/)
    {
        throw Error(Message::tr("the XML declares the entity “%1”, which no map of Tiled does").arg(name), line());
    }

    void close(const char* /*name*/)
    {
        Element child = std::move(m_open.back());
        m_open.pop_back();
        Element& parent = m_open.back();
        if (child.name == "tile" && holdsTiles(parent)) {
            addTileData(parent, (child.text("gid").empty() ? "0" : child.text("gid")) + ',');
        } else if (child.name == "property" && m_open.size() > 1) {
            parent.properties[child.text("name")] = xmlPropertyJson(child);
        } else if (child.name == "properties" && m_open.size() > 1) {
            parent.properties.merge(child.properties);
        } else {
            child.data.shrink_to_fit();
            parent.children.push_back(std::move(child));
        }
    }

    std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> m_parser;
    std::vector<Element> m_open{1}; ///< the first stands for the document
    ReadBudget& m_budget;
    std::size_t m_pending = 0; ///< bytes given to Expat since it last reported anything
    std::exception_ptr m_failure;
};

Element fromJson(const JsonValue& object, std::string name, ReadBudget& budget);

void addJsonList(Element& element, const JsonValue& list, ReadBudget& budget)
{
    static const std::map<std::string_view, std::string> itemNames{{"layers", ""},      {"tilesets", "tileset"},
                                                                   {"tiles", "tile"},   {"objects", "object"},
                                                                   {"chunks", "chunk"}, {"properties", "property"}};
    const std::string_view key = list.key();
    if (key == "polygon" || key == "polyline") {
        std::string points;
        for (const JsonValue item : list.items()) {
            ReadBudget passing;
            const Element point = fromJson(item, "point", passing);
            points += point.text("x") + ',' + point.text("y") + ' ';
        }
        budget.addRecords(1);
        budget.addText(points.size());
        element.children.push_back({std::string(key), list.place(), {{"points", points}}});
    } else if (const auto name = itemNames.find(key); name != itemNames.end()) {
        for (const JsonValue item : list.items()) {
            Element child = fromJson(item, name->second, budget);
            if (child.name == "property")
                element.properties[child.text("name")] = child.data.empty() ? "null" : child.data;
            else
                element.children.push_back(std::move(child));
        }
    }
}

void addJsonMember(Element& element, const JsonValue& member, ReadBudget& budget)
{
    const std::string key(member.key());
    const JsonType type = member.type();
    if (element.name == "property" && key == "value") {
        element.data = member.compact();
        budget.addText(element.data.size());
    } else if (type == JsonType::List) {
        addJsonList(element, member, budget);
    } else if (type == JsonType::Object && key == "properties") { // before Tiled 1.2
        for (const JsonValue property : member.members())
            element.properties.emplace(property.key(), property.compact());
    } else if (type == JsonType::Object) {
        element.children.push_back(fromJson(member, key, budget));
    } else if (type == JsonType::Text && key == "data") {
        element.data = member.text();
    } else if (type == JsonType::Text && key == "image") {
        budget.addRecords(1);
        element.children.push_back({key, member.place(), {{"source", std::string(member.text())}}});
    } else if (type != JsonType::Null) {
        element.attributes[key] = type == JsonType::Text ? std::string(member.text()) : member.compact();
    }
}

/// Without a `name`, its "type" gives one.
Element fromJson(const JsonValue& object, std::string name, ReadBudget& budget)
{
    budget.addRecords(name == "property" ? 0 : 1);
    Element element{std::move(name), object.place()};
    for (const JsonValue member : object.members())
        addJsonMember(element, member, budget);
    charge(budget, element.attributes);
    budget.addFields(element.properties.size());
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
    if (const auto whole = parseInteger<int>(typed))
        return *whole;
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

void charge(ReadBudget& budget, const Properties& properties)
{
    budget.addFields(properties.size());
    for (const auto& [name, value] : properties)
        budget.addText(name.size() + value.size());
}

void charge(ReadBudget& budget, const Element& element)
{
    budget.addRecords(1);
    charge(budget, element.attributes);
    charge(budget, element.properties);
    for (const Element& child : element.children)
        charge(budget, child);
}

Element parseElement(const QByteArray& bytes, ReadBudget& budget)
{
    const QByteArray text = utf8Text(bytes);
    const std::size_t first = stringView(text).find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    if (first != std::string_view::npos && stringView(text)[first] == '<')
        return XmlParser(text.isSharedWith(bytes) ? nullptr : "UTF-8", budget).parse(text);
    Notices unused;
    Element root = fromJson(JsonDocument(stringView(text), unused, {}, JsonOrigin::Tiled).root(), {}, budget);
    if (root.name.empty() && root.attributes.contains("orientation"))
        root.name = "map";
    return root;
}

} // namespace hexwright::tiled
