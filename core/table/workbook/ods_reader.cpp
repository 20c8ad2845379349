#include "table/workbook/number_format.h"
#include "table/workbook/sheet_builder.h"
#include "table/workbook/sheet_readers.h"
#include "table/workbook/xml_part.h"

#include <QRegularExpression>

#include <set>

namespace hexwright {
namespace {

std::int64_t odsCount(const XmlPart& xml, QStringView attribute)
{
    return std::max(1, xml.attribute(attribute).toInt());
}

QString odsParagraph(XmlPart& xml)
{
    constexpr std::int64_t longest = 1 << 20;
    QString text;
    for (const int outer = xml.depth(); xml.next(outer, &text);) {
        if (xml.is(u"s"))
            text += QString(std::clamp<std::int64_t>(longest - text.size(), 0, odsCount(xml, u"c")), u' ');
        else if (xml.is(u"line-break"))
            text += u'\n';
        else if (xml.is(u"tab"))
            text += u'\t';
        else if (xml.is(u"annotation"))
            xml.skip();
    }
    return text;
}

/// Nothing for a cell without a paragraph. Comments and drawings are left out.
std::optional<QString> odsShownText(XmlPart& xml)
{
    constexpr qsizetype longest = 16 << 20;
    std::optional<QString> text;
    for (const int outer = xml.depth(); xml.next(outer);) {
        if (!xml.is(u"p"))
            xml.skip();
        else if (!text)
            text = odsParagraph(xml);
        else if (text->append(u'\n').append(odsParagraph(xml)).size() > longest)
            throw damagedWorkbook();
    }
    return text;
}

/// For “PT01H30M00S”.
QString odsDuration(const QString& stored, const QString& shown)
{
    static const QRegularExpression parts(R"(\AP(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?\z)");
    const QRegularExpressionMatch match = parts.match(stored);
    const auto part = [&](int number) { return match.capturedView(number).toDouble(); };
    const NumberFormat format{NumberFormat::Kind::Duration};
    return match.hasMatch() ? format.text(part(1) + (part(2) + (part(3) + part(4) / 60) / 60) / 24) : shown;
}

SheetValue odsValue(XmlPart& xml)
{
    static const QRegularExpression errorValue(R"(\A(#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!)|Err:\d{3})\z)");
    const QString type = xml.attribute(u"value-type");
    const bool isNumber = type == u"float" || type == u"percentage" || type == u"currency";
    const QString stored = xml.attribute(isNumber ? QStringLiteral("value") : QString(type + "-value"));
    const bool hasFormula = !xml.attribute(u"formula").isEmpty();
    const bool isError = xml.hasAttribute(u"value-type", u"error");
    const std::optional<QString> paragraphs = odsShownText(xml);
    const QString shown = paragraphs.value_or(type == u"string" ? stored : QString());
    if (isError || (hasFormula && shown.contains(errorValue)))
        return {shown, true};
    if (stored.isEmpty())
        return {shown, hasFormula && !paragraphs && type != u"string"};
    if (isNumber) {
        NumberFormat format = NumberFormat::showing(stored.toDouble(), shown);
        if (type == u"percentage")
            format.kind = NumberFormat::Kind::Percent;
        return {format.text(stored.toDouble())};
    }
    if (type == u"boolean")
        return {stored == u"true" ? "TRUE" : "FALSE"};
    if (type == u"date")
        return {stored.left(paragraphs && !shown.contains(u':') ? 10 : 19).replace(u'T', u' ')};
    return {type == u"time" ? odsDuration(stored, shown) : shown};
}

class OdsReader {
public:
    explicit OdsReader(ZipArchive& archive) : m_xml(archive, "content.xml") {}

    std::vector<Sheet> read()
    {
        QString style;
        std::set<QString> hiddenStyles;
        while (m_xml.next()) {
            if (m_xml.is(u"style"))
                style = m_xml.attribute(u"name");
            else if (m_xml.is(u"table-properties") && m_xml.hasAttribute(u"display", u"false"))
                hiddenStyles.insert(style);
            else if (m_xml.is(u"dde-links"))
                m_xml.skip();
            else if (m_xml.is(u"table"))
                readSheet(hiddenStyles.contains(m_xml.attribute(u"style-name")));
        }
        return m_sheets.takeSheets();
    }

private:
    void readSheet(bool hidden)
    {
        m_sheets.begin(m_xml.attribute(u"name"), hidden);
        std::int64_t line = 1;
        for (const int outer = m_xml.depth(); m_xml.next(outer);) {
            if (m_xml.is(u"shapes")) {
                m_xml.skip();
            } else if (m_xml.is(u"table-row")) {
                const std::int64_t lines = odsCount(m_xml, u"number-rows-repeated");
                readRow(line, lines);
                line += lines;
            }
        }
        m_sheets.end();
    }

    void readRow(std::int64_t line, std::int64_t lines)
    {
        std::int64_t column = 0;
        for (const int outer = m_xml.depth(); m_xml.next(outer);) {
            const std::int64_t columns = odsCount(m_xml, u"number-columns-repeated");
            if (m_xml.is(u"table-cell")) {
                m_sheets.mergeDown(line, column, line + odsCount(m_xml, u"number-rows-spanned") - 1);
                const SheetValue value = odsValue(m_xml);
                // Empty cells are repeated to the sheet's far corner.
                for (std::int64_t each = 0; !value.empty() && each < lines * columns; ++each)
                    m_sheets.put(line + each / columns, column + each % columns, value);
            } else {
                m_xml.skip();
            }
            column += columns;
        }
    }

    XmlPart m_xml;
    SheetBuilder m_sheets;
};

} // namespace

std::vector<Sheet> readOdsSheets(ZipArchive& archive)
{
    return OdsReader(archive).read();
}

} // namespace hexwright
