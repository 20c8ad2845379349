#include "table/table.h"

#include "base/spelling.h"
#include "files/files.h"
#include "qtbase/text.h"
#include "table/row_reader.h"
#include "table/workbook/workbook.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>

namespace hexwright {
namespace {

constexpr std::size_t rowsToFindHeaderIn = 50;

/// How well a separator splits a table's beginning, and where the header then is.
struct TableLayout {
    char separator = ',';
    int headerLine = 1;
    int titleLine = 0; ///< the first above the header that has text, if any
    int knownHeadings = 0;
    bool splits = false;
    std::ptrdiff_t fittingRows = 0;
    std::size_t width = 0;

    [[nodiscard]] auto merit() const { return std::tuple(knownHeadings, splits, fittingRows, width); }
};

/// None unless one of them is telling.
int knownHeadingsIn(const TableRow& row, const JudgeHeading& judge)
{
    int known = 0;
    bool marksHeader = false;
    for (const std::string& cell : row.cells) {
        const Heading heading = judge(cell);
        known += heading == Heading::Unknown ? 0 : 1;
        marksHeader = marksHeader || heading == Heading::MarksHeader;
    }
    return marksHeader ? known : 0;
}

std::vector<TableRow> firstRows(std::string_view text, char separator)
{
    constexpr std::size_t mostBytes = 1 << 18;
    RowReader reader(text.substr(0, mostBytes), separator, RowReader::Quotes::Lenient);
    std::vector<TableRow> rows;
    for (std::optional<TableRow> row; rows.size() < rowsToFindHeaderIn && (row = reader.next());) {
        if (row->filledCells() > 0)
            rows.push_back(std::move(*row));
    }
    return rows;
}

/// One known word makes no header of a row with numbers below a full row, as "Count,Red,3", nor of a line of a title
/// block, as "Title,My game". The header is then that full row, or the one after the block.
auto surerHeader(const std::vector<TableRow>& rows, std::vector<TableRow>::const_iterator header,
                 const JudgeHeading& judge)
{
    const auto hasNumber = [](const TableRow& row) {
        return std::ranges::any_of(row.cells, [](const std::string& cell) { return wholeNumberIn(cell).has_value(); });
    };
    const auto above = std::find_if(rows.begin(), header, [&](const TableRow& row) {
        return row.filledCells() >= header->filledCells() && !hasNumber(row);
    });
    if (hasNumber(*header))
        return above;
    constexpr std::ptrdiff_t longestTitleBlock = 6;
    for (auto row = header + 1; row != rows.end() && row - rows.begin() <= longestTitleBlock; ++row) {
        const bool afterGap = row->line > (row - 1)->line + 1;
        if (afterGap && knownHeadingsIn(*row, judge) > 0 && !hasNumber(*row) && row->cells != header->cells)
            return row;
    }
    return header;
}

TableLayout layoutOfRows(const std::vector<TableRow>& rows, char separator, const JudgeHeading& judge)
{
    if (rows.empty())
        return {separator};
    const auto known = [&](const TableRow& row) { return knownHeadingsIn(row, judge); };
    auto header = std::ranges::max_element(rows, {}, known);
    if (known(*header) == 0) {
        // A title fills fewer cells than a header.
        const std::ptrdiff_t widest = std::ranges::max_element(rows, {}, &TableRow::filledCells)->filledCells();
        header = std::ranges::find_if(rows, [&](const TableRow& row) { return 2 * row.filledCells() > widest; });
    } else if (known(*header) == 1) {
        header = surerHeader(rows, header, judge);
    }
    const std::size_t width = header->cells.size();
    const auto fits = [&](const TableRow& row) { return row.cells.size() <= width; };
    return {separator,      header->line, header == rows.begin() ? 0 : rows.front().line,
            known(*header), width > 1,    std::count_if(header, rows.end(), fits),
            width};
}

TableLayout layoutWith(std::string_view text, char separator, const JudgeHeading& judge)
{
    return layoutOfRows(firstRows(text, separator), separator, judge);
}

/// Excel's first line "sep=;" names the separator.
std::optional<char> namedSeparator(std::string_view text)
{
    constexpr std::string_view word = "sep=";
    text.remove_prefix(text.starts_with('"') ? 1 : 0);
    if (text.size() > word.size() && sameIgnoringCase(text.substr(0, word.size()), word))
        return text[word.size()];
    return std::nullopt;
}

TableLayout layoutOf(std::string_view text, const JudgeHeading& judge)
{
    TableLayout best = layoutWith(text, ',', judge);
    for (const char separator : {';', '\t', '|'}) {
        if (const TableLayout other = layoutWith(text, separator, judge); other.merit() > best.merit())
            best = other;
    }
    return best;
}

/// "#later", but not "#1 Fan".
bool isRemark(std::string_view cell)
{
    return cell.starts_with('#') && cell.find_first_of("0123456789") != 1;
}

bool isRareControl(char letter)
{
    return static_cast<unsigned char>(letter) < ' ' && letter != '\n' && letter != '\t';
}

/// Refuses a table as soon as its rows pass a limit.
class TableSizeGuard {
public:
    TableSizeGuard(const TableRow& header, const TableLimits& limits) : m_header(header), m_limits(limits) {}

    void include(const TableRow& row)
    {
        if (++m_rows > m_limits.rows)
            throw Error(Message::tr("there are more rows than the limit of %1").arg(m_limits.rows));
        m_cells += std::ssize(row.cells);
        if (m_cells > m_limits.cells)
            throw Error(Message::tr("there are more cells than the limit of %1").arg(m_limits.cells));
        // JSON spells each with six letters.
        constexpr std::int64_t mostControls = 100'000;
        for (const std::string& cell : row.cells)
            m_controls += std::ranges::count_if(cell, isRareControl);
        if (m_controls > mostControls)
            throw Error(Message::tr("there are more control characters than the limit of %1").arg(mostControls));
        // A property or a note keeps a copy of its heading.
        for (std::size_t place = 0; place < row.cells.size(); ++place)
            m_headingBytes += row.cells[place].empty() ? 0 : std::ssize(m_header.cells[place]);
        if (m_headingBytes > m_limits.megabytes << 20) {
            throw Error(Message::tr("the headings, counted once for each cell below them, are past the limit of %1 MB")
                            .arg(m_limits.megabytes));
        }
    }

private:
    const TableRow& m_header;
    TableLimits m_limits;
    std::int64_t m_rows = 0;
    std::int64_t m_cells = 0;
    std::int64_t m_controls = 0;
    std::int64_t m_headingBytes = 0;
};

/// Gives the rows below a sheet's header as a RowReader would.
class SheetRows {
public:
    SheetRows(std::span<const TableRow> rows, Table& table) : m_rows(rows), m_table(table) {}

    bool skipComment()
    {
        const bool isComment = !m_rows.empty() && RowReader::beginsComment(m_rows.front().cell(0));
        m_rows = m_rows.subspan(isComment ? 1 : 0);
        return isComment;
    }

    /// No separator can have slipped, so what stands beside the table is the designer's notes.
    std::optional<TableRow> next()
    {
        if (m_rows.empty())
            return std::nullopt;
        TableRow row = m_rows.front();
        m_rows = m_rows.subspan(1);
        const std::size_t width = m_table.header.cells.size();
        if (row.cells.size() > width && !std::exchange(m_noticedNotes, true)) {
            m_table.notices.push_back({Message::tr("cells under no heading, such as this one, are left out"),
                                       Message::tr("cell %1").arg(cellName(row.line, row.cells.size() - 1))});
        }
        while (row.cells.size() > width || (!row.cells.empty() && row.cells.back().empty()))
            row.cells.pop_back();
        return row;
    }

private:
    std::span<const TableRow> m_rows;
    Table& m_table;
    bool m_noticedNotes = false;
};

void readRows(auto& reader, Table& table, const TableLimits& limits)
{
    TableSizeGuard size(table.header, limits);
    std::int64_t comments = 0;
    for (;;) {
        while (reader.skipComment())
            ++comments;
        std::optional<TableRow> row = reader.next();
        if (!row)
            break;
        if (row->cells.empty() || row->filledCells() == 0 || row->cells == table.header.cells)
            continue;
        if (row->cells.size() == 1 && table.header.cells.size() > 1 && isRemark(row->cells.front())) {
            ++comments;
            continue;
        }
        if (row->cells.size() > table.header.cells.size()) {
            throw Error(Message::tr("“%1” is under no heading; give its column one, or put text that holds the "
                                    "separator in quotes")
                            .arg(row->cells.back()),
                        row->place());
        }
        size.include(*row);
        row->cells.shrink_to_fit();
        table.rows.push_back(std::move(*row));
    }
    if (comments > 0)
        table.notices.push_back(
            {Message::tr("lines skipped as comments, since they begin with #, // or ```: %1").arg(comments)});
}

void checkHeader(Table& table, const TableLayout& layout)
{
    const auto isNumber = [](const std::string& cell) { return wholeNumberIn(cell).has_value(); };
    if (layout.knownHeadings == 0 && (table.header.cells.empty() || std::ranges::any_of(table.header.cells, isNumber)))
        throw Error(Message::tr("the table has no header; add a first row that names its columns"),
                    table.header.place());
    if (layout.titleLine != 0)
        table.notices.push_back({Message::tr("this is the header; what is above it is skipped"), table.header.place()});
}

void checkTableBytes(std::int64_t bytes, const TableLimits& limits)
{
    if (bytes > limits.megabytes << 20)
        throw Error(Message::tr("the table is larger than the limit of %1 MB").arg(limits.megabytes));
}

Table tableOfText(const TableSource& source, const JudgeHeading& judge, const TableLimits& limits)
{
    checkTableBytes(source.text.size(), limits);
    const QByteArray utf8 = checkedUtf8Text(source.text, source.encoding);
    if (utf8.trimmed().isEmpty())
        throw Error(Message::tr("the file is empty"));
    std::string_view text = stringView(utf8);
    const std::optional<char> named = namedSeparator(text);
    if (named)
        takeLine(text);
    const int linesTaken = named ? 1 : 0;
    const TableLayout layout = named ? layoutWith(text, *named, judge) : layoutOf(text, judge);
    for (int line = 1; line < layout.headerLine; ++line)
        takeLine(text);

    RowReader reader(text, layout.separator, RowReader::Quotes::Strict, layout.headerLine + linesTaken);
    Table table{reader.next().value_or(TableRow{1}), {}, layout.separator};
    checkHeader(table, layout);
    readRows(reader, table, limits);
    return table;
}

void checkSheet(const Sheet& sheet, const TableLimits& limits)
{
    if (sheet.tooWide)
        throw Error(Message::tr("there are more columns than the limit of %1").arg(RowReader::mostColumns));
    if (sheet.rows.empty() && !sheet.faults.empty()) {
        const CellFault& fault = sheet.faults.front();
        throw Error(fault.cause(), Message::tr("cell %1").arg(cellName(fault.line, fault.column)));
    }
    if (sheet.rows.empty())
        throw Error(Message::tr("the sheet is empty"));
    std::int64_t bytes = 0;
    for (const TableRow& row : sheet.rows) {
        for (const std::string& cell : row.cells)
            bytes += std::ssize(cell);
    }
    checkTableBytes(bytes, limits);
}

Table tableOfSheet(const Sheet& sheet, const JudgeHeading& judge, const TableLimits& limits)
{
    checkSheet(sheet, limits);
    const auto first = std::span(sheet.rows).first(std::min(sheet.rows.size(), rowsToFindHeaderIn));
    const TableLayout layout = layoutOfRows({first.begin(), first.end()}, ',', judge);
    const auto header = std::ranges::find(sheet.rows, layout.headerLine, &TableRow::line);
    Table table{.header = *header, .sheet = sheet.name};
    checkHeader(table, layout);
    std::ranges::copy_if(sheet.faults, std::back_inserter(table.faults), [&](const CellFault& fault) {
        return fault.line >= header->line && (fault.line == header->line || fault.column < header->cells.size());
    });
    SheetRows rows({header + 1, sheet.rows.end()}, table);
    readRows(rows, table, limits);
    return table;
}

} // namespace

std::ptrdiff_t TableRow::filledCells() const
{
    return std::ranges::count_if(cells, [](const std::string& text) { return !trimmedText(text).empty(); });
}

Message CellFault::cause() const
{
    return error.empty() ? Message::tr("the formula has no stored value; open the workbook in a spreadsheet program, "
                                       "have it calculated, and save it")
                         : Message::tr("the cell has the error %1").arg(error);
}

Table readTable(const TableSource& source, const JudgeHeading& judge, const TableLimits& limits)
{
    return source.sheet ? tableOfSheet(*source.sheet, judge, limits) : tableOfText(source, judge, limits);
}

std::string trimmedText(std::string_view cell)
{
    const auto isPlain = [](char letter) { return letter > ' ' && letter <= '~'; };
    if (cell.empty() || (isPlain(cell.front()) && isPlain(cell.back())))
        return std::string(cell);
    return qstring(cell).trimmed().toStdString();
}

std::string headingKey(std::string_view heading)
{
    static const QRegularExpression dropped(R"((?<=.)(\([^()]*\)|\[[^\[\]]*\])\s*$|[^\p{L}\p{N}])");
    return qstring(heading).remove(dropped).toLower().toStdString();
}

std::optional<std::int64_t> wholeNumberIn(std::string_view cell)
{
    static const QRegularExpression whole(R"(^'?([-+]?[0-9]{1,12})([.,](0{1,2}|0{4,}))?$)");
    static const QRegularExpression scientific(R"(^[-+]?[0-9]([.,][0-9]+)?[eE]\+?0?[0-9]$)");
    QString text = qstring(cell).normalized(QString::NormalizationForm_KC).trimmed().replace(u'−', '-');
    if (scientific.match(text).hasMatch())
        text = QString::number(text.replace(',', '.').toDouble(), 'f', QLocale::FloatingPointShortest);
    const QRegularExpressionMatch match = whole.match(text);
    return match.hasMatch() ? std::optional<std::int64_t>(match.capturedView(1).toLongLong()) : std::nullopt;
}

int wholeNumberIn(std::string_view cell, int min, int max)
{
    const std::optional<std::int64_t> number = wholeNumberIn(cell);
    if (!number || *number < min || *number > max)
        throw Error(Message::tr("“%1” is not a whole number from %2 to %3").arg(cell).arg(min).arg(max));
    return static_cast<int>(*number);
}

} // namespace hexwright
