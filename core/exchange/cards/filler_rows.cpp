#include "exchange/cards/filler_rows.h"

#include "base/spelling.h"
#include "exchange/cards/card_columns.h"
#include "exchange/table/cell_text.h"
#include "qtbase/text.h"

#include <QRegularExpression>

namespace hexwright {
namespace {

/// The columns by which a card is told from other rows.
struct CardMarks {
    explicit CardMarks(const ColumnMap& map) : copies(map.placeOf(copiesField)), kind(map.placeOf("kind"))
    {
        for (const std::string_view field : {"id", "name"}) {
            if (const std::optional<std::size_t> place = map.placeOf(field))
                naming.push_back(*place);
        }
    }

    [[nodiscard]] std::ptrdiff_t namesIn(const TableRow& row) const
    {
        return std::ranges::count_if(naming, [&](std::size_t place) { return !trimmedText(row.cell(place)).empty(); });
    }
    [[nodiscard]] bool lacksName(const TableRow& row) const { return !naming.empty() && namesIn(row) == 0; }
    [[nodiscard]] bool lacksCopies(const TableRow& row) const
    {
        return copies && trimmedText(row.cell(*copies)).empty();
    }
    [[nodiscard]] bool hasKind(const TableRow& row) const
    {
        return kind && fromName<CardKind>(trimmedText(row.cell(*kind)));
    }

    std::optional<std::size_t> copies;
    std::optional<std::size_t> kind;
    std::vector<std::size_t> naming;
};

std::optional<std::int64_t> summandIn(std::string_view cell)
{
    constexpr std::size_t longestNumber = 20;
    if (cell.size() > longestNumber || cell.find_first_of("0123456789") == std::string_view::npos)
        return std::nullopt;
    return wholeNumberIn(ungroupedNumber(cell, DecimalMark::Point).value_or(std::string(copiesInCell(cell))));
}

/// Finds totals by each column's sum, since the top and since the last total.
class TotalFinder {
public:
    TotalFinder(Table& table, const CardMarks& marks)
        : m_table(table), m_marks(marks), m_all(table.header.cells.size()), m_part(m_all),
          m_nameless(std::ranges::count_if(table.rows, [&](const TableRow& row) { return marks.lacksName(row); }))
    {
    }

    /// Adds a notice if it is one.
    bool isTotal(const TableRow& row)
    {
        if (m_cards == 0 || m_marks.hasKind(row) || !looksLikeTotal(row, &row == &m_table.rows.back())) {
            count(row);
            return false;
        }
        constexpr int mostNotices = 10;
        const std::optional<std::int64_t> said = m_marks.copies ? summandIn(row.cell(*m_marks.copies)) : std::nullopt;
        if (said && !isSum(*m_marks.copies, *said) && ++m_stale <= mostNotices) {
            const bool isLast = &row == &m_table.rows.back();
            m_table.notices.push_back(
                {Message::tr("this total says %1, but the copies above it come to %2; it is skipped")
                     .arg(*said)
                     .arg((isLast ? m_all : m_part)[*m_marks.copies]),
                 row.place()});
        } else if (++m_totals <= mostNotices) {
            m_table.notices.push_back({Message::tr("this row is the total, and is skipped"), row.place()});
        }
        std::ranges::fill(m_part, 0);
        return true;
    }

private:
    [[nodiscard]] bool isSum(std::size_t place, std::int64_t number) const
    {
        return number == m_all[place] || number == m_part[place];
    }

    void count(const TableRow& row)
    {
        ++m_cards;
        for (std::size_t place = 0; place < row.cells.size(); ++place) {
            const std::int64_t number = summandIn(row.cells[place]).value_or(0);
            m_all[place] += number;
            m_part[place] += number;
        }
    }

    struct Cells {
        std::vector<std::string_view> words;
        int sums = 0;
        int others = 0; ///< numbers that are no sums
    };

    [[nodiscard]] Cells sorted(const TableRow& row) const
    {
        static const QRegularExpression figure(R"(\A[\s\d.,'%$€£+-]+\z)");
        Cells cells;
        for (std::size_t place = 0; place < row.cells.size(); ++place) {
            const QString text = plainCell(row.cells[place]);
            if (text.isEmpty())
                continue;
            const std::optional<std::int64_t> number = summandIn(row.cells[place]);
            if ((!number && !text.contains(figure)) || std::ranges::count(m_marks.naming, place) > 0)
                cells.words.push_back(row.cells[place]);
            else
                ++(number && isSum(place, *number) ? cells.sums : cells.others);
        }
        return cells;
    }

    [[nodiscard]] bool looksLikeTotal(const TableRow& row, bool isLast) const
    {
        static const QRegularExpression totalOfPart(R"(\A(sub)?total\b|\b(sub)?total:?\z|\Asumme\b|\bgesamt:?\z)");
        const auto [words, sums, others] = sorted(row);
        // Among the cards, a row without a name could add up by chance.
        if (words.empty())
            return isLast && m_marks.lacksName(row) && (sums > 0 || (m_nameless == 1 && others > 0));
        // A card may be called “Sum” or “Total Eclipse”.
        const bool isPlain = plainCell(words.front()).contains(totalOfPart);
        if (saysTotal(words.front()))
            return words.size() == 1 ? isPlain || isLast || sums > 0 : isPlain && (isLast || sums > 0);
        return isPlain && words.size() == 1 && m_cards > 1 && sums > 0 && others == 0;
    }

    Table& m_table;
    const CardMarks& m_marks;
    std::vector<std::int64_t> m_all;
    std::vector<std::int64_t> m_part;
    std::ptrdiff_t m_nameless;
    std::int64_t m_cards = 0;
    int m_totals = 0;
    int m_stale = 0;
};

template <typename Test>
void dropRowsIf(Table& table, const Test& isFiller)
{
    std::vector<bool> dropped;
    dropped.reserve(table.rows.size());
    for (const TableRow& row : table.rows)
        dropped.push_back(isFiller(row));
    std::vector<TableRow> kept;
    for (std::size_t place = 0; place < dropped.size(); ++place) {
        if (!dropped[place])
            kept.push_back(std::move(table.rows[place]));
    }
    table.rows = std::move(kept);
}

/// Tells the heading of a section from a card that has only its name so far.
class SectionFinder {
public:
    SectionFinder(const Table& table, const CardMarks& marks) : m_table(table), m_marks(marks)
    {
        for (const TableRow& row : table.rows) {
            if (loneCellOf(row)) {
                m_lone += standsAbove(row) ? 1 : 0;
                continue;
            }
            m_allHaveCopies = m_allHaveCopies && !marks.lacksCopies(row);
            m_allAreRich = m_allAreRich && row.filledCells() > marks.namesIn(row) + 1;
            m_namesShout = m_namesShout && !marks.naming.empty() && isShouted(qstring(row.cell(marks.naming.back())));
        }
    }

    [[nodiscard]] bool isHeading(const TableRow& row) const
    {
        static const QRegularExpression styled(
            R"(\A([-=*_~#>–—]{2,}|[#>–—-] |\[.*\]\z)|:\z|\b(cards|karten|cartes)\z)");
        if (!standsAbove(row))
            return false;
        const QString text = qstring(row.cells[loneCellOf(row).value_or(0)]).trimmed();
        const bool firstIsLone = standsAbove(m_table.rows.front());
        constexpr qsizetype longestAbbreviation = 4;
        if (m_marks.lacksName(row) || text.toLower().contains(styled) ||
            (isShouted(text) && !m_namesShout && (firstIsLone || text.size() > longestAbbreviation)))
            return true;
        if (!firstIsLone || !m_allHaveCopies)
            return false;
        if (m_allAreRich && m_lone > 1)
            return true;
        if (m_marks.copies && (m_allAreRich || m_lone > 1)) {
            throw Error(
                Message::tr("“%1” could be a card or the heading of a section; give it copies, or end it with a "
                            "colon")
                    .arg(text.toStdString()),
                row.place());
        }
        return false;
    }

    /// The only one that is filled, apart from what a formula or a tick box puts into every row.
    [[nodiscard]] std::optional<std::size_t> loneCellOf(const TableRow& row) const
    {
        std::optional<std::size_t> lone;
        for (std::size_t place = 0; place < row.cells.size(); ++place) {
            const std::string text = trimmedText(row.cells[place]);
            const bool isAutomatic = m_marks.lacksCopies(row) && (text == "0" || text == "FALSE" || text == "FALSCH");
            if (!text.empty() && !isAutomatic && std::exchange(lone, place))
                return std::nullopt;
        }
        return lone;
    }

private:
    static bool isShouted(const QString& text) { return text == text.toUpper() && text != text.toLower(); }

    /// It has one short cell of words, where a name or a heading would be, and the next row has more.
    [[nodiscard]] bool standsAbove(const TableRow& row) const
    {
        constexpr std::size_t longestHeading = 100;
        const std::optional<std::size_t> place = loneCellOf(row);
        return place && !m_marks.naming.empty() && (*place == 0 || !m_marks.lacksName(row)) &&
               row.cells[*place].size() <= longestHeading && !summandIn(row.cells[*place]) &&
               &row != &m_table.rows.back() && !loneCellOf(*std::next(&row));
    }

    const Table& m_table;
    const CardMarks& m_marks;
    int m_lone = 0;
    bool m_allHaveCopies = true;
    bool m_allAreRich = true; ///< each card has two cells besides its name
    bool m_namesShout = true;
};

std::string sectionName(std::string_view cell)
{
    static const QRegularExpression ornament(R"(\A[-=*_~#>–—\[\s]+|[-=*_~#<–—\]:\s]+\z)");
    return qstring(cell).remove(ornament).toStdString();
}

Sections dropSections(Table& table, const CardMarks& marks)
{
    Sections sections;
    const SectionFinder finder(table, marks);
    dropRowsIf(table, [&](const TableRow& row) {
        return finder.isHeading(row) &&
               sections.emplace(row.line, sectionName(row.cells[finder.loneCellOf(row).value_or(0)])).second;
    });
    if (sections.empty())
        return sections;
    constexpr std::size_t mostToName = 20;
    std::vector<std::string_view> names;
    for (auto section = sections.begin(); section != sections.end() && names.size() < mostToName; ++section)
        names.push_back(section->second);
    table.notices.push_back(
        {Message::tr("headings of sections, which become a property of their cards: %1").arg(joined(names))});
    return sections;
}

} // namespace

Sections dropFillerRows(Table& table, const ColumnMap& map)
{
    const CardMarks marks(map);
    TotalFinder totals(table, marks);
    dropRowsIf(table, [&](const TableRow& row) { return totals.isTotal(row); });
    Sections sections = dropSections(table, marks);
    const std::size_t blanks =
        std::erase_if(table.rows, [&](const TableRow& row) { return marks.lacksName(row) && marks.lacksCopies(row); });
    if (blanks > 0) {
        table.notices.push_back({Message::tr("rows skipped, since they have neither a name nor copies: %1")
                                     .arg(static_cast<std::int64_t>(blanks))});
    }
    return sections;
}

} // namespace hexwright
