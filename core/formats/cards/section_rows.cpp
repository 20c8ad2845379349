#include "formats/cards/section_rows.h"

#include "qtbase/text.h"

#include <QRegularExpression>

namespace hexwright {
namespace {

/// As a card's name may be.
bool couldBeAbbreviation(const RowShape& shape)
{
    constexpr qsizetype longest = 4;
    return qstring(shape.label).trimmed().size() <= longest;
}

/// Tells a heading that is alone in its row from a card that has only its name so far.
class LoneRowJudge {
public:
    explicit LoneRowJudge(const TableShape& table) : m_table(table)
    {
        int plainRun = 0;
        for (const RowShape& shape : table.rows) {
            if (shape.mayBeTotal())
                continue;
            if (!shape.isLone) {
                addCard(shape);
                m_plainAboveCards += std::exchange(plainRun, 0) > 0 ? 1 : 0;
                continue;
            }
            const bool isPlain = shape.look == RowShape::Look::Plain;
            plainRun = isPlain ? plainRun + 1 : 0;
            m_hasNameOnlyCards = m_hasNameOnlyCards || plainRun > 2; // headings have two levels at most
            m_styled += isPlain ? 0 : 1;
            if (m_lastCard == nullptr)
                (isPlain ? m_opensPlain : m_opensStyled) = true;
        }
    }

    [[nodiscard]] bool isHeading(const RowShape& shape) const
    {
        if (!shape.isLone || shape.totalWords == RowShape::TotalWords::Total || m_lastCard == nullptr)
            return false;
        if (shape.look == RowShape::Look::Ornamented)
            return true;
        if (shape.lacksName)
            return shape.look == RowShape::Look::Marked || m_table.copies == 0U ||
                   (&shape < m_lastCard && !std::next(&shape)->isLone);
        return shape.look == RowShape::Look::Marked ? isMarkedHeading(shape) : isPlainHeading(shape);
    }

private:
    void addCard(const RowShape& shape)
    {
        m_lastCard = &shape;
        m_allHaveCopies = m_allHaveCopies && !shape.lacksCopies;
        m_allAreRich = m_allAreRich && shape.words + shape.figures > 1;
        m_writesOne = m_writesOne || shape.copies == 1;
    }

    [[nodiscard]] bool cardsHaveCopies() const { return m_table.copies && m_allHaveCopies; }
    /// A row with only a name is unlike every card.
    [[nodiscard]] bool standsOut() const { return m_allAreRich || (cardsHaveCopies() && m_table.isDetailed); }

    static Error cardOrHeading(const RowShape& shape)
    {
        return Error(Message::tr("“%1” could be a card or the heading of a section; for a card fill another of its "
                                 "cells, if only with a dash, and for a heading end it with a colon")
                         .arg(trimmedText(shape.label)),
                     shape.row->place());
    }

    [[nodiscard]] bool isMarkedHeading(const RowShape& shape) const
    {
        if (m_opensStyled && (m_styled > 1 || cardsHaveCopies() || standsOut()))
            return true;
        if (couldBeAbbreviation(shape) && !m_opensStyled)
            return isPlainHeading(shape);
        if (m_styled > 1 && cardsHaveCopies() && &shape < m_lastCard)
            return true;
        throw cardOrHeading(shape);
    }

    [[nodiscard]] bool isPlainHeading(const RowShape& shape) const
    {
        if (m_hasNameOnlyCards)
            return false;
        const bool isRegular = m_opensPlain && m_plainAboveCards > 1;
        const bool isAboveCards = &shape < m_lastCard;
        if (isRegular && isAboveCards && standsOut())
            return true;
        // Where a single copy is written as 1, an empty cell is not the designer's way to say so.
        const bool isOdd = standsOut() || (cardsHaveCopies() && (isRegular || m_writesOne));
        if (isOdd && (isAboveCards || isRegular))
            throw cardOrHeading(shape);
        return false;
    }

    const TableShape& m_table;
    const RowShape* m_lastCard = nullptr;
    int m_styled = 0;
    int m_plainAboveCards = 0;
    bool m_opensPlain = false;
    bool m_opensStyled = false;
    bool m_hasNameOnlyCards = false;
    bool m_allHaveCopies = true;
    bool m_allAreRich = true; ///< each card has two cells besides its name and copies
    bool m_writesOne = false;
};

/// A row that may be a heading with its section's count, and the cards down to the next of its like.
struct CountedRow {
    RowShape* shape = nullptr;
    std::int64_t copiesBelow = 0;
    int cardsBelow = 0;

    [[nodiscard]] bool addsUp() const { return shape->copies == copiesBelow; }
    [[nodiscard]] bool addsUpSeveral() const { return addsUp() && cardsBelow > 1; }
    [[nodiscard]] bool addsUpBeyondChance() const { return addsUpSeveral() && copiesBelow >= leastSumBeyondChance; }
};

template <typename Test>
std::vector<CountedRow> countedRows(TableShape& table, const Test& isLikeHeading)
{
    std::vector<CountedRow> rows;
    for (RowShape& shape : table.rows) {
        if (shape.role != RowShape::Role::Card || shape.mayBeTotal())
            continue;
        if (shape.copies && !shape.isSurelyCard && !shape.label.empty() && shape.words == 0 && isLikeHeading(shape)) {
            rows.push_back({&shape});
        } else if (!rows.empty()) {
            rows.back().copiesBelow += shape.copies.value_or(1);
            ++rows.back().cardsBelow;
        }
    }
    return rows;
}

void findStyledCounts(TableShape& table)
{
    const auto rows = countedRows(table, [](const RowShape& shape) { return shape.look != RowShape::Look::Plain; });
    const auto isBareSum = [](const CountedRow& row) { return row.addsUp() && row.shape->isBare(); };
    const bool isHabit = std::ranges::count_if(rows, isBareSum) > 1 &&
                         (table.isDetailed || std::ranges::any_of(rows, &CountedRow::addsUpSeveral));
    for (const CountedRow& row : rows) {
        RowShape& shape = *row.shape;
        const bool isLong = !couldBeAbbreviation(shape);
        const bool isOdd = isHabit || shape.look == RowShape::Look::Ornamented || row.addsUpSeveral() ||
                           (table.isDetailed && (isLong || row.addsUp()));
        if (isBareSum(row) && (isHabit || (row.addsUpBeyondChance() && isLong)))
            shape.role = RowShape::Role::Heading;
        else if (row.addsUpBeyondChance() || (shape.isBare() && isOdd))
            throw cardOrCount(shape);
    }
}

void findPlainCounts(TableShape& table)
{
    const auto rows = countedRows(table, std::mem_fn(&RowShape::isBare));
    const bool isHabit = rows.size() > 1 && std::ranges::all_of(rows, &CountedRow::addsUp) &&
                         std::ranges::any_of(rows, &CountedRow::addsUpBeyondChance);
    for (const CountedRow& row : rows) {
        if (isHabit)
            row.shape->role = RowShape::Role::Heading;
        else if (row.addsUpBeyondChance())
            throw cardOrCount(*row.shape);
    }
}

std::string sectionName(std::string_view cell)
{
    static const QRegularExpression ornament(R"(\A[-=*_~#>–—\[\s]+|[-=*_~#<–—\]:\s]+\z)");
    return qstring(cell).remove(ornament).toStdString();
}

} // namespace

void findHeadings(TableShape& table)
{
    const LoneRowJudge judge(table);
    for (RowShape& shape : table.rows) {
        if (judge.isHeading(shape))
            shape.role = RowShape::Role::Heading;
    }
    findStyledCounts(table);
    if (table.isDetailed)
        findPlainCounts(table);
}

std::map<int, std::string> sectionsOf(const TableShape& table)
{
    const auto canHold = [](const RowShape& outer, const RowShape& inner) {
        return inner.role == RowShape::Role::Heading &&
               (outer.look != inner.look || outer.look == RowShape::Look::Plain);
    };
    std::map<int, std::string> sections;
    const RowShape* outer = nullptr;
    for (const RowShape& shape : table.rows) {
        if (shape.role != RowShape::Role::Heading)
            continue;
        const bool holdsNext = &shape != &table.rows.back() && canHold(shape, *std::next(&shape));
        const bool isInner = outer != nullptr && canHold(*outer, shape) && (!holdsNext || outer->look != shape.look);
        sections[shape.row->line] = (isInner ? sectionName(outer->label) + " / " : "") + sectionName(shape.label);
        if (!isInner)
            outer = holdsNext ? &shape : nullptr;
    }
    return sections;
}

} // namespace hexwright
