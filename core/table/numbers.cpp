#include "table/numbers.h"

#include "qtbase/text.h"

#include <QRegularExpression>

#include <set>

namespace hexwright {
namespace {

/// Empty unless the cell could be a number, which spares most cells the patterns.
QString numberText(std::string_view cell)
{
    constexpr std::size_t longest = 40;
    const bool could = cell.size() <= longest && cell.find_first_of("-0123456789") == 0;
    return could ? qstring(cell).normalized(QString::NormalizationForm_KC).trimmed() : QString();
}

bool readsEitherWay(const QString& text)
{
    static const QRegularExpression pattern(R"(\A-?[1-9][0-9]{0,2}[.,][0-9]{3}\z)");
    return text.contains(pattern);
}

QRegularExpressionMatch groupsIn(const QString& text)
{
    static const QRegularExpression pattern(
        R"(\A(?<whole>-?[1-9][0-9]{0,2}(?<gap>[., '’])[0-9]{3}(?:\k<gap>[0-9]{3})*)(?:(?!\k<gap>)[.,](?<part>[0-9]+))?\z)");
    return pattern.match(text);
}

DecimalMark markIfFraction(const QString& text)
{
    return text.contains(',') ? DecimalMark::Comma : DecimalMark::Point;
}

DecimalMark otherMark(DecimalMark mark)
{
    return mark == DecimalMark::Comma ? DecimalMark::Point : DecimalMark::Comma;
}

/// What the cells of one column show.
struct NumberSigns {
    std::set<DecimalMark> proven;
    std::set<DecimalMark> padded; ///< the marks of such as 1.200, whose zero a fraction would not need
    bool hasUnpadded = false;     ///< such as 1.125
    bool hasBare = false;         ///< such as 80

    void add(const QString& text)
    {
        static const QRegularExpression bare(R"(\A-?[0-9]+\z)");
        static const QRegularExpression fraction(R"(\A-?[0-9]+[.,][0-9]+\z)");
        if (text.contains(bare)) {
            hasBare = true;
        } else if (readsEitherWay(text)) {
            hasUnpadded = hasUnpadded || !text.endsWith('0');
            if (text.endsWith('0'))
                padded.insert(markIfFraction(text));
        } else if (text.contains(fraction)) {
            proven.insert(markIfFraction(text));
        } else if (const QString gap = groupsIn(text).captured("gap"); gap == "." || gap == ",") {
            proven.insert(otherMark(markIfFraction(gap)));
        }
    }

    [[nodiscard]] DecimalMark mark(const std::set<DecimalMark>& provenInTable, char separator) const
    {
        if (proven.size() == 1)
            return *proven.begin();
        // Fractions are mostly padded in all of a column's cells, or in none. That raises a doubt, and settles none.
        if (provenInTable.size() == 1)
            return hasBare && padded.contains(*provenInTable.begin()) ? DecimalMark::Unknown : *provenInTable.begin();
        if (separator != ',' && separator != ';')
            return DecimalMark::Unknown;
        const DecimalMark usual = separator == ';' ? DecimalMark::Comma : DecimalMark::Point;
        return padded.contains(usual) && (hasBare || !hasUnpadded) ? DecimalMark::Unknown : usual;
    }
};

} // namespace

std::vector<DecimalMark> decimalMarksOf(const Table& table)
{
    if (!table.sheet.empty())
        return std::vector(table.header.cells.size(), DecimalMark::Point);
    std::vector<NumberSigns> columns(table.header.cells.size());
    for (const TableRow& row : table.rows) {
        for (std::size_t place = 0; place < row.cells.size(); ++place) {
            if (const QString text = numberText(row.cells[place]); !text.isEmpty())
                columns[place].add(text);
        }
    }
    std::set<DecimalMark> proven;
    for (const NumberSigns& column : columns)
        proven.insert(column.proven.begin(), column.proven.end());
    std::vector<DecimalMark> marks;
    marks.reserve(columns.size());
    for (const NumberSigns& column : columns)
        marks.push_back(column.mark(proven, table.separator));
    return marks;
}

std::optional<std::string> ungroupedNumber(std::string_view cell, DecimalMark mark)
{
    const QString text = numberText(cell);
    const QRegularExpressionMatch groups = groupsIn(text);
    if (!groups.hasMatch() || (readsEitherWay(text) && mark == markIfFraction(text)))
        return std::nullopt;
    const QString whole = groups.captured("whole").remove(groups.captured("gap"));
    if (readsEitherWay(text) && mark == DecimalMark::Unknown) {
        const QString fraction = text.endsWith('0') ? text.chopped(1) : text + '0';
        throw Error(Message::tr("“%1” could be thousands or a fraction; write it as %2, or as %3")
                        .arg(cell)
                        .arg(whole.toStdString())
                        .arg(fraction.toStdString()));
    }
    const QString part = groups.captured("part");
    return (part.isEmpty() ? whole : whole + '.' + part).toStdString();
}

std::optional<Message> remarkOnThousands(std::string_view cell, DecimalMark mark)
{
    const QString text = numberText(cell);
    if (!readsEitherWay(text) || mark == markIfFraction(text))
        return std::nullopt;
    return Message::tr("“%1” is read as %2; write a fraction with more or fewer than three decimals")
        .arg(cell)
        .arg(QString(text).remove('.').remove(',').toStdString());
}

int groupedWholeNumberIn(std::string_view cell, DecimalMark mark, int min, int max)
{
    // Of 1.2 and 1200 only one is whole, but 3.000 is whole either way.
    if (const QString text = numberText(cell); mark == DecimalMark::Unknown && !text.endsWith("000"))
        mark = otherMark(markIfFraction(text));
    const std::optional<std::string> number = ungroupedNumber(cell, mark);
    if (!number && readsEitherWay(numberText(cell)) && cell.ends_with("000"))
        cell.remove_suffix(1);
    return wholeNumberIn(number ? std::string_view(*number) : cell, min, max);
}

} // namespace hexwright
