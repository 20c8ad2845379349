#include "table/workbook/sheet_builder.h"

#include "base/typed_text.h"
#include "table/csv_writer.h"
#include "table/row_reader.h"
#include "table/workbook/zip_archive.h"

namespace hexwright {

void SheetBuilder::begin(const QString& name, bool hidden)
{
    constexpr std::int64_t mostSheets = 1000;
    if (std::ssize(m_sheets) == mostSheets)
        throw Error(Message::tr("there are more sheets than the limit of %1").arg(mostSheets));
    if (name.isEmpty() || std::ranges::count(m_sheets, name.toStdString(), &Sheet::name) > 0)
        throw damagedWorkbook();
    m_sheets.push_back({name.toStdString(), hidden});
}

void SheetBuilder::spend(std::int64_t cells, std::int64_t bytes)
{
    constexpr std::int64_t mostCells = 2'000'000;
    constexpr std::int64_t mostMegabytes = 64;
    m_cells += cells;
    m_bytes += bytes;
    if (m_cells > mostCells)
        throw Error(Message::tr("there are more cells than the limit of %1").arg(mostCells));
    if (m_bytes > mostMegabytes << 20)
        throw Error(Message::tr("the workbook’s text is past the limit of %1 MB").arg(mostMegabytes));
}

void SheetBuilder::setCell(std::vector<std::string>& row, std::size_t column, std::string text)
{
    if (column >= row.size()) {
        spend(static_cast<std::int64_t>(column - row.size()), 0);
        row.resize(column + 1);
    }
    row[column] = std::move(text);
}

void SheetBuilder::put(std::int64_t line, std::int64_t column, const SheetValue& value)
{
    constexpr std::int64_t lastLine = 1 << 24;
    if (value.empty())
        return;
    if (line < 1 || line > lastLine || column < 0)
        throw damagedWorkbook();
    spend(1, value.text.size());
    const auto place = static_cast<std::size_t>(column);
    const std::string text = QString(value.text).replace("\r\n", "\n").remove(QChar::Null).toStdString();
    if (place >= RowReader::mostColumns)
        m_sheets.back().tooWide = true;
    else if (value.isFault)
        m_sheets.back().faults.push_back({static_cast<int>(line), place, text});
    else if (const std::string_view bare = withoutOuterBlanks(text); !bare.empty())
        setCell(m_rows[line], place, unguardedCell(bare));
}

void SheetBuilder::mergeDown(std::int64_t line, std::int64_t column, std::int64_t lastLine)
{
    if (lastLine <= line)
        return;
    spend(1, 0);
    m_merges.push_back({line, static_cast<std::size_t>(column), lastLine});
}

void SheetBuilder::end()
{
    for (const Merge& merge : m_merges) {
        auto row = m_rows.find(merge.line);
        if (row == m_rows.end() || merge.column >= row->second.size() || row->second[merge.column].empty())
            continue;
        const std::string& text = row->second[merge.column];
        for (++row; row != m_rows.end() && row->first <= merge.lastLine; ++row) {
            spend(1, std::ssize(text));
            setCell(row->second, merge.column, text);
        }
    }
    for (auto& [line, cells] : m_rows) {
        if (TableRow row{static_cast<int>(line), std::move(cells), true}; row.filledCells() > 0)
            m_sheets.back().rows.push_back(std::move(row));
    }
    m_rows.clear();
    m_merges.clear();
}

} // namespace hexwright
