#include "cards/card_paste.h"

#include "catalog/card_kinds.h"
#include "qtbase/text.h"
#include "view/descriptions.h"

namespace hexwright {
namespace {

bool cellSays(const std::string& cell, const QString& word)
{
    return qstring(cell).trimmed().compare(word, Qt::CaseInsensitive) == 0;
}

bool isBlankRow(const std::vector<std::string>& cells)
{
    return std::ranges::all_of(cells, [](const std::string& cell) { return cellSays(cell, {}); });
}

bool isTitleOf(const std::string& cell, const CardField& column)
{
    return cellSays(cell, qstring(column.id)) || cellSays(cell, translated(column.title));
}

/// Empty unless at least two cells are titles of columns, and those are half of the row or more. Then every other
/// cell is a mistake.
std::vector<const CardField*> columnsNamedBy(std::vector<std::string> row)
{
    while (!row.empty() && row.back().empty())
        row.pop_back();
    std::vector<const CardField*> columns;
    const std::string* unknown = nullptr;
    const std::vector<const CardField*> all = cardColumns(allCardKinds());
    for (const std::string& cell : row) {
        const auto named = std::ranges::find_if(all, [&](const CardField* column) { return isTitleOf(cell, *column); });
        if (named != all.end() && std::ranges::count(columns, *named) == 0)
            columns.push_back(*named);
        else if (unknown == nullptr)
            unknown = &cell;
    }
    if (columns.size() < 2 || 2 * columns.size() < row.size())
        return {};
    if (unknown != nullptr)
        throw Error(Message::tr("“%1” is not the title of a column, or is there twice").arg(*unknown),
                    Message::tr("the row of titles"));
    return columns;
}

/// The table shows kinds in the user's language, so they may come back in it.
void spellKindsAsInFiles(CardCells& placed)
{
    const auto column =
        static_cast<std::size_t>(std::ranges::find(placed.columns, findCardField("kind")) - placed.columns.begin());
    for (const AnyKind kind : allCardKinds()) {
        const QString title = translated(titleOf(kind));
        for (CardRow& row : placed.rows) {
            if (column < row.cells.size() && cellSays(row.cells[column], title))
                row.cells[column] = nameOf(kind);
        }
    }
}

void matchRowsById(CardCells& placed, const CardSheet& sheet, std::size_t idPlace)
{
    const auto known = indexById(sheet.rows().all());
    for (CardRow& row : placed.rows) {
        const std::string id = idPlace < row.cells.size() ? qstring(row.cells[idPlace]).trimmed().toStdString() : "";
        row.card = known.contains(id) ? id : "";
    }
    placed.firstRow = 2;
}

} // namespace

CellBlock cellsIn(const CardSheet& sheet, const QRect& block)
{
    CellBlock cells;
    for (int row = block.top(); row <= std::min(block.bottom(), sheet.rows().size() - 1); ++row) {
        cells.emplace_back();
        for (int column = block.left(); column <= block.right(); ++column)
            cells.back().push_back(sheet.rows().cell(sheet.rows()[row], *sheet.fields()[column]));
    }
    return cells;
}

CardCells placeCells(const CardSheet& sheet, const QRect& block, CellBlock cells)
{
    const int cards = sheet.rows().size();
    CardCells placed{.columns = columnsNamedBy(cells.front()), .firstRow = block.top() + 1};
    const bool titled = !placed.columns.empty();
    if (titled) {
        cells.erase(cells.begin());
    } else {
        placed.columns.assign(sheet.fields().begin() + block.left(), sheet.fields().end());
        // One title alone could be a value, so it counts only above values, and in its own column.
        if (cells.size() > 1 && cells.front().size() == 1 &&
            isTitleOf(cells.front().front(), *placed.columns.front())) {
            cells.erase(cells.begin());
        } else if (cells.size() == 1 && cells.front().size() == 1) {
            const int height = std::clamp(cards - block.top(), 1, block.height());
            cells = CellBlock(height, std::vector(block.width(), cells.front().front()));
        }
    }
    for (int row = block.top(); std::vector<std::string> & line : cells)
        placed.rows.push_back({row < cards ? sheet.rows()[row++].id : "", std::move(line)});
    if (const auto id = std::ranges::find(placed.columns, &idColumn()); titled && id != placed.columns.end())
        matchRowsById(placed, sheet, static_cast<std::size_t>(id - placed.columns.begin()));

    for (int number = placed.firstRow; CardRow & row : placed.rows) {
        while (row.cells.size() > placed.columns.size() && row.cells.back().empty())
            row.cells.pop_back();
        if (row.cells.size() > placed.columns.size()) {
            throw Error(Message::tr("“%1” would lie beyond the last column").arg(row.cells.back()),
                        Message::tr("row %1").arg(number));
        }
        if (row.card.empty() && isBlankRow(row.cells))
            row.cells.clear();
        ++number;
    }
    spellKindsAsInFiles(placed);
    return placed;
}

} // namespace hexwright
