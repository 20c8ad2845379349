#include "base/typed_text.h"
#include "files/files.h"
#include "formats/tiled/layer_data.h"
#include "formats/tiled/syntax.h"
#include "model/limits.h"
#include "qtbase/text.h"

#include <QXmlStreamWriter>
#include <expat.h>

namespace hexwright::tiled {
namespace {

/// More than the largest layer takes, in any encoding.
constexpr std::size_t mostLayerBytes = std::size_t{64} << 20U;

constexpr std::string_view commentName = "!--";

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
        XML_SetCommentHandler(m_parser.get(), handle<&XmlParser::addComment>);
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
            return std::move(m_open.front().children.front());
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
        Element& element = m_open.emplace_back(Element{.name = name, .syntax = MapSyntax::Xml});
        element.attributes.reserve(XML_GetSpecifiedAttributeCount(m_parser.get()) / 2);
        for (; *attributes != nullptr; attributes += 2)
            element.attributes.push_back({attributes[0], attributes[1]});
        if (isCell && element.attributes.size() == (element.states("gid") ? 1 : 0))
            return;
        if (element.name.starts_with("propert")) {
            m_budget.addFields(element.attributes.empty() ? 1 : 0);
        } else {
            m_budget.addRecords(1);
            element.place = line();
        }
        m_budget.addText(element.name.size());
        m_budget.addFields(element.attributes.size());
        for (const ElementAttribute& attribute : element.attributes)
            m_budget.addText(attribute.name.size() + attribute.value.size());
    }

    void addText(const char* letters, int size)
    {
        const std::string_view text(letters, size);
        Element& element = m_open.back();
        const bool blank = withoutOuterBlanks(text).empty();
        if (holdsTiles(element)) {
            // Line ends and indents are kept, but not the blanks of any length that a file may be padded with.
            constexpr std::size_t mostBlanks = 80;
            m_blanks = blank ? m_blanks + text.size() : 0;
            if (m_blanks <= mostBlanks)
                addTileData(element, text);
            else if (!element.data.ends_with(' '))
                addTileData(element, " ");
        } else if (!blank || element.name == "property" || element.name == "item" || element.name == "text") {
            m_budget.addText(text.size());
            element.data += text;
        }
    }

    void addComment(const char* text)
    {
        if (m_open.size() == 1 || holdsTiles(m_open.back()))
            return;
        m_budget.addRecords(1);
        m_budget.addText(m_open.back().add(std::string(commentName)).data.assign(text).size());
    }

    /// What lies outside the map.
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
        m_blanks = 0;
        if (child.name == "tile" && holdsTiles(parent)) {
            parent.data.resize(parent.data.find_last_not_of(" \t\r\n") + 1);
            addTileData(parent, (child.text("gid").empty() ? "0" : child.text("gid")) + ',');
            return;
        }
        if (!child.children.empty() && withoutOuterBlanks(child.data).empty())
            child.data.clear();
        child.data.shrink_to_fit();
        parent.children.push_back(std::move(child));
    }

    std::unique_ptr<XML_ParserStruct, void (*)(XML_Parser)> m_parser;
    std::vector<Element> m_open{1}; ///< the first stands for the document
    ReadBudget& m_budget;
    std::size_t m_pending = 0; ///< bytes given to Expat since it last reported anything
    std::size_t m_blanks = 0;
    std::exception_ptr m_failure;
};

/// Of a layer's data or of a chunk. `frame` has their width.
void writeXmlTiles(QXmlStreamWriter& xml, const Element& tiles, const Element& frame, const std::string& encoding)
{
    if (encoding.empty()) {
        for (const Gid gid : decodeCsv(tiles.data)) {
            xml.writeEmptyElement("tile");
            if (gid != 0)
                xml.writeAttribute("gid", QString::number(gid));
        }
    } else if (encoding == "csv" && tiles.syntax == MapSyntax::Json) {
        xml.writeCharacters(qstring(plainCsv(tiles, frame)));
    } else {
        xml.writeCharacters(qstring(tiles.data));
    }
}

void writeXmlContent(QXmlStreamWriter& xml, const Element& element, const Element& parent)
{
    if (element.data.empty())
        return;
    if (element.name == "chunk")
        writeXmlTiles(xml, element, element, parent.text("encoding"));
    else if (element.name == "data" && parent.name == "layer")
        writeXmlTiles(xml, element, parent, element.text("encoding"));
    else
        xml.writeCharacters(qstring(element.data));
}

void writeXmlElement(QXmlStreamWriter& xml, const Element& element, const Element& parent)
{
    if (element.name == commentName) {
        xml.writeComment(qstring(element.data));
    } else if (!element.name.empty()) {
        xml.writeStartElement(qstring(element.name));
        for (const ElementAttribute& attribute : element.attributes) {
            if (attribute.form != ElementAttribute::Form::JsonOnly)
                xml.writeAttribute(qstring(attribute.name), qstring(attribute.value));
        }
        writeXmlContent(xml, element, parent);
        for (const Element& child : element.children)
            writeXmlElement(xml, child, element);
        xml.writeEndElement();
    }
}

} // namespace

Element parseElement(const QByteArray& bytes, ReadBudget& budget)
{
    const QByteArray text = utf8Text(bytes);
    const std::size_t first = stringView(text).find_first_not_of(" \t\r\n\xEF\xBB\xBF");
    if (first != std::string_view::npos && stringView(text)[first] == '<')
        return XmlParser(text.isSharedWith(bytes) ? nullptr : "UTF-8", budget).parse(text);
    return parseJsonElement(stringView(text), budget);
}

QByteArray writeXml(const Element& root)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(1);
    xml.writeStartDocument();
    writeXmlElement(xml, root, {});
    xml.writeEndDocument();
    return bytes;
}

} // namespace hexwright::tiled
