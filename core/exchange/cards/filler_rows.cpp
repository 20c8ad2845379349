#include "exchange/cards/filler_rows.h"

#include "exchange/table/table_text.h"

#include <QRegularExpression>

namespace hexwright {
namespace {

bool saysTotal(std::string_view cell)
{
    static const QRegularExpression words("\\A((sub|grand)?totals?(cards)?|sum|summe|zwischensumme|gesamt)\\z");
    return words.match(QString::fromStdString(headingKey(cell))).hasMatch();
}

/// Each column's sum, since the top and since the last total.
class ColumnSums {
public:
    void add(const TableRow& row)
    {
        for (std::size_t place = 0; place < row.cells.size(); ++place) {
            const std::int64_t number = wholeNumberIn(row.cells[place]).value_or(0);
            m_all[place] += number;
            m_part[place] += number;
        }
    }

    void beginPart() { m_part.clear(); }

    /// It is called Total or nothing, and has only numbers, of which one is a sum.
    bool isTotal(const TableRow& row, std::span<const std::size_t> naming)
    {
        bool addsUp = false;
        for (std::size_t place = 0; place < row.cells.size(); ++place) {
            if (row.cells[place].empty() || saysTotal(row.cells[place]))
                continue;
            const std::optional<std::int64_t> total = wholeNumberIn(row.cells[place]);
            if (!total || std::ranges::count(naming, place) > 0)
                return false;
            addsUp = addsUp || (m_all.contains(place) && (total == m_all[place] || total == m_part[place]));
        }
        return addsUp;
    }

private:
    std::map<std::size_t, std::int64_t> m_all;
    std::map<std::size_t, std::int64_t> m_part;
};

} // namespace

void dropFillerRows(Table& table, std::span<const std::size_t> naming, std::optional<std::size_t> copies)
{
    if (naming.empty())
        return;
    ColumnSums sums;
    std::vector<TableRow> cards;
    std::int64_t totals = 0;
    std::int64_t blanks = 0;
    for (TableRow& row : table.rows) {
        const auto isEmpty = [&](std::size_t place) { return trimmedText(row.cell(place)).empty(); };
        const bool nameless = std::ranges::all_of(naming, isEmpty);
        // Among the cards, a row without a name could add up by chance.
        if ((!nameless || &row == &table.rows.back()) && sums.isTotal(row, naming)) {
            if (++totals <= 10)
                table.notices.push_back({Message::tr("this row is the total, and is skipped"), row.place()});
            sums.beginPart();
        } else if (nameless && copies && isEmpty(*copies)) {
            ++blanks;
        } else {
            sums.add(row);
            cards.push_back(std::move(row));
        }
    }
    if (blanks > 0)
        table.notices.push_back(
            {Message::tr("rows skipped, since they have neither a name nor copies: %1").arg(blanks)});
    table.rows = std::move(cards);
}

} // namespace hexwright
