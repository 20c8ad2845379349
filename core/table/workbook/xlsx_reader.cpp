#include "table/workbook/number_format.h"
#include "table/workbook/sheet_builder.h"
#include "table/workbook/sheet_readers.h"
#include "table/workbook/xml_part.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace hexwright {
namespace {

struct PartRelation {
    QString type; ///< the last word of its address
    QString part;
};

using PartRelations = std::map<QString, PartRelation>;

/// By their ids. `part` is empty for those of the whole package.
PartRelations relationsOfPart(ZipArchive& archive, const QString& part)
{
    const QString folder = part.left(part.lastIndexOf(u'/') + 1);
    XmlPart xml(archive, folder + "_rels/" + part.mid(folder.size()) + ".rels");
    PartRelations relations;
    while (xml.next()) {
        const QString target = QUrl::fromPercentEncoding(xml.attribute(u"Target").toUtf8());
        relations[xml.attribute(u"Id")] = {xml.attribute(u"Type").section(u'/', -1),
                                           QDir::cleanPath(target.startsWith(u'/') ? target.mid(1) : folder + target)};
    }
    return relations;
}

/// Empty if there is none.
QString partOfType(const PartRelations& relations, QStringView type)
{
    const auto found = std::ranges::find_if(relations, [&](const auto& each) { return each.second.type == type; });
    return found == relations.end() ? QString() : found->second.part;
}

/// “_x000D_” stands for a letter that XML cannot hold.
QString withoutExcelEscapes(const QString& text)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    if (!text.contains(u"_x"))
        return text;
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += QStringView(text).sliced(done, match.capturedStart() - done);
        plain += QChar(match.capturedView(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return plain + text.mid(done);
}

/// Of all its runs, without the readings that stand over Japanese.
QString excelRichText(XmlPart& xml)
{
    QString text;
    for (const int outer = xml.depth(); xml.next(outer);) {
        if (xml.is(u"rPh"))
            xml.skip();
        else if (xml.is(u"t"))
            text += xml.text();
    }
    return withoutExcelEscapes(text);
}

struct SheetPlace {
    std::int64_t line = 0;
    std::int64_t column = -1;
};

SheetPlace placeOfCellName(QStringView name)
{
    constexpr qsizetype mostLetters = 3;
    SheetPlace place;
    qsizetype letters = 0;
    for (; letters < std::min(name.size(), mostLetters) && name[letters] >= u'A' && name[letters] <= u'Z'; ++letters)
        place.column = (place.column + 1) * 26 + (name[letters].unicode() - u'A');
    place.line = name.sliced(letters).toInt();
    return place;
}

class XlsxReader {
public:
    explicit XlsxReader(ZipArchive& archive) : m_archive(archive) {}

    std::vector<Sheet> read()
    {
        const QString book = partOfType(relationsOfPart(m_archive, {}), u"officeDocument");
        PartRelations relations = relationsOfPart(m_archive, book);
        if (const QString part = partOfType(relations, u"sharedStrings"); m_archive.has(part))
            readStrings(part);
        if (const QString part = partOfType(relations, u"styles"); m_archive.has(part))
            readFormats(part);
        for (const Listed& sheet : readBook(book)) {
            if (relations[sheet.relation].type.isEmpty())
                throw damagedWorkbook();
            if (relations[sheet.relation].type != u"worksheet")
                continue;
            m_sheets.begin(sheet.name, sheet.hidden);
            readSheet(relations[sheet.relation].part);
            m_sheets.end();
        }
        return m_sheets.takeSheets();
    }

private:
    struct Listed {
        QString name;
        QString relation;
        bool hidden = false;
    };

    static bool isOn(const XmlPart& xml, QStringView name)
    {
        return xml.hasAttribute(name, u"1") || xml.hasAttribute(name, u"true");
    }

    static void checkListSize(std::size_t size)
    {
        constexpr std::size_t most = 2'000'000;
        if (size > most)
            throw Error(Message::tr("there are more cells than the limit of %1").arg(std::int64_t{most}));
    }

    std::vector<Listed> readBook(const QString& part)
    {
        std::vector<Listed> sheets;
        for (XmlPart xml(m_archive, part); xml.next(); checkListSize(sheets.size())) {
            if (xml.is(u"sheet")) {
                sheets.push_back({withoutExcelEscapes(xml.attribute(u"name")), xml.attribute(u"id"),
                                  xml.attribute(u"state").endsWith(u"hidden", Qt::CaseInsensitive)});
            } else if (xml.is(u"workbookPr") && isOn(xml, u"date1904")) {
                m_dayZero = {1904, 1, 1};
            } else if (xml.is(u"calcPr")) {
                m_asksForCalculation = isOn(xml, u"fullCalcOnLoad");
            }
        }
        return sheets;
    }

    void readStrings(const QString& part)
    {
        for (XmlPart xml(m_archive, part); xml.next(); checkListSize(m_strings.size())) {
            if (xml.is(u"si"))
                m_strings.push_back(excelRichText(xml));
        }
    }

    void readFormats(const QString& part)
    {
        std::map<int, NumberFormat> own;
        for (XmlPart xml(m_archive, part); xml.next(); checkListSize(m_formats.size() + own.size())) {
            const int id = xml.attribute(u"numFmtId").toInt();
            if (xml.is(u"cellStyleXfs") || xml.is(u"dxfs"))
                xml.skip();
            else if (xml.is(u"numFmt"))
                own[id] = NumberFormat::ofCode(xml.attribute(u"formatCode"));
            else if (xml.is(u"xf"))
                m_formats.push_back(own.contains(id) ? own[id] : own[id] = NumberFormat::builtIn(id));
        }
    }

    void readSheet(const QString& part)
    {
        SheetPlace place;
        m_zeroResults.clear();
        m_hasResults = !m_asksForCalculation;
        for (XmlPart xml(m_archive, part); xml.next(); checkListSize(m_zeroResults.size())) {
            const QString name = xml.attribute(xml.is(u"mergeCell") ? u"ref" : u"r");
            if (xml.is(u"row")) {
                place = {name.isEmpty() ? place.line + 1 : name.toInt()};
            } else if (xml.is(u"c")) {
                place = name.isEmpty() ? SheetPlace{place.line, place.column + 1} : placeOfCellName(name);
                readCell(xml, place);
            } else if (xml.is(u"mergeCell")) {
                const SheetPlace first = placeOfCellName(name.section(u':', 0, 0));
                m_sheets.mergeDown(first.line, first.column, placeOfCellName(name.section(u':', -1)).line);
            }
        }
        // A library that cannot calculate, such as XlsxWriter, stores 0 for every formula.
        for (const auto& [at, value] : m_zeroResults)
            m_sheets.put(at.line, at.column, m_hasResults ? value : SheetValue{{}, true});
    }

    void readCell(XmlPart& xml, SheetPlace place)
    {
        const QString type = xml.attribute(u"t");
        const std::size_t style = xml.attribute(u"s").toUInt();
        QString stored;
        bool hasFormula = false;
        for (const int outer = xml.depth(); xml.next(outer);) {
            hasFormula = hasFormula || xml.is(u"f");
            if (xml.is(u"v"))
                stored = type == u"str" ? withoutExcelEscapes(xml.text()) : xml.text();
            else if (xml.is(u"is"))
                stored = excelRichText(xml);
        }
        const SheetValue value =
            stored.isEmpty() ? SheetValue{{}, hasFormula && type != u"str"} : valueOf(stored, type, style);
        if (hasFormula && stored == u"0" && !m_hasResults) {
            m_zeroResults.emplace_back(place, value);
            return;
        }
        m_hasResults = m_hasResults || hasFormula;
        m_sheets.put(place.line, place.column, value);
    }

    [[nodiscard]] SheetValue valueOf(const QString& stored, const QString& type, std::size_t style) const
    {
        if (type == u"s") {
            bool isNumber = false;
            const std::size_t index = stored.toUInt(&isNumber);
            if (!isNumber || index >= m_strings.size())
                throw damagedWorkbook();
            return {m_strings[index]};
        }
        if (type == u"b")
            return {stored == u"0" || stored == u"false" ? "FALSE" : "TRUE"};
        if (type == u"d")
            return {stored.left(19).remove("T00:00:00").replace(u'T', u' ')};
        bool isNumber = false;
        const double number = stored.toDouble(&isNumber);
        if (!isNumber || (!type.isEmpty() && type != u"n"))
            return {stored, type == u"e"};
        return {(style < m_formats.size() ? m_formats[style] : NumberFormat()).text(number, m_dayZero)};
    }

    ZipArchive& m_archive;
    SheetBuilder m_sheets;
    std::vector<QString> m_strings;
    std::vector<NumberFormat> m_formats; ///< by a cell's style
    QDate m_dayZero{1899, 12, 30};
    bool m_asksForCalculation = false;
    bool m_hasResults = true;
    std::vector<std::pair<SheetPlace, SheetValue>> m_zeroResults;
};

} // namespace

std::vector<Sheet> readXlsxSheets(ZipArchive& archive)
{
    return XlsxReader(archive).read();
}

} // namespace hexwright
