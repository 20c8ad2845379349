#include "formats/cards/total_rows.h"

#include <ranges>

namespace hexwright {
namespace {

/// Of a run of cards.
struct Sums {
    std::map<std::size_t, std::int64_t> ofColumn;
    std::int64_t copies = 0;
    std::int64_t mostCopies = 0;
    int cards = 0;

    void add(const RowShape& shape)
    {
        ++cards;
        copies += shape.copies.value_or(shape.isLone ? 1 : 0);
        mostCopies = std::max(mostCopies, shape.copies.value_or(0));
        for (std::size_t place = 0; place < shape.row->cells.size(); ++place) {
            if (const std::optional<std::int64_t> number = summandIn(shape.row->cells[place]))
                ofColumn[place] += *number;
        }
    }

    [[nodiscard]] bool has(std::size_t place, std::int64_t number) const
    {
        const auto sum = ofColumn.find(place);
        return sum != ofColumn.end() && sum->second == number;
    }

    /// Too many for one card, and off by no more than one part in `parts`.
    [[nodiscard]] bool isNear(std::int64_t said, int parts) const
    {
        return said >= leastSumBeyondChance && said > mostCopies && parts * std::abs(said - copies) <= copies;
    }
};

/// The first telling sum, if all rows fall into runs that each begin with their own sum.
template <typename Rows>
const RowShape* firstOfCountedRuns(Rows&& rows)
{
    const RowShape* first = nullptr;
    std::int64_t left = 0;
    int severalLead = 0; // any two cards of equal copies make a run of one
    int length = 0;
    for (const RowShape& shape : std::forward<Rows>(rows)) {
        if (shape.role != RowShape::Role::Card)
            continue;
        if (left == 0) {
            if (!shape.isBare() || shape.isSurelyCard || shape.copies < 1)
                return nullptr;
            if (first == nullptr && shape.copies >= leastSumBeyondChance)
                first = &shape;
            left = shape.copies.value_or(0);
            length = 0;
            continue;
        }
        ++length;
        left -= shape.copies.value_or(1);
        if (left == 0)
            severalLead += length > 1 ? 1 : -1;
    }
    return left == 0 && severalLead >= 0 ? first : nullptr;
}

/// Judges each row by its words, and by each column's sum since the top and since the last total or heading.
class TotalFinder {
public:
    explicit TotalFinder(TableShape& table)
        : m_table(table), m_nameless(std::ranges::count_if(table.rows, &RowShape::lacksName))
    {
        for (const RowShape& shape : table.rows) {
            if (shape.role == RowShape::Role::Card && !shape.mayBeTotal())
                m_plainCopies += shape.copies.value_or(0);
        }
    }

    Notices find()
    {
        for (RowShape& shape : m_table.rows) {
            if (shape.role == RowShape::Role::Card)
                judge(shape);
            if (shape.role != RowShape::Role::Card)
                m_part = {};
        }
        if (m_doubtful == nullptr && !m_isConfirmed)
            m_doubtful = firstOfCountedRuns(m_table.rows);
        if (m_doubtful == nullptr && !m_isConfirmed)
            m_doubtful = firstOfCountedRuns(m_table.rows | std::views::reverse);
        if (m_doubtful != nullptr)
            throw cardOrCount(*m_doubtful);
        return std::move(m_notices);
    }

private:
    enum class Verdict { Card, Doubt, Total };

    struct Evidence {
        bool isLast = false;
        bool addsUp = false; ///< its copies
        bool isNear = false; ///< as the copies of a total that has gone stale
        int sums = 0;
        int others = 0; ///< numbers besides its copies that are no sums
    };

    void judge(RowShape& shape)
    {
        const Verdict verdict = verdictOn(shape);
        if (verdict == Verdict::Total) {
            shape.role = RowShape::Role::Total;
            note(shape);
            return;
        }
        if (verdict == Verdict::Doubt && m_doubtful == nullptr)
            m_doubtful = &shape;
        m_all.add(shape);
        m_part.add(shape);
    }

    [[nodiscard]] bool addsUp(const RowShape& shape) const
    {
        if (m_all.cards == 0)
            return shape.mayBeTotal() && shape.copies == m_plainCopies;
        return shape.copies == m_all.copies || (m_part.cards > 0 && shape.copies == m_part.copies);
    }

    [[nodiscard]] Evidence evidenceOn(const RowShape& shape) const
    {
        const std::int64_t said = shape.copies.value_or(0);
        Evidence evidence{&shape == &m_table.rows.back(), addsUp(shape),
                          m_part.isNear(said, 2) || m_all.isNear(said, 2)};
        for (std::size_t place = 0; place < shape.row->cells.size(); ++place) {
            if (place == m_table.copies || std::ranges::count(m_table.naming, place) > 0)
                continue;
            const std::optional<std::int64_t> number = summandIn(shape.row->cells[place]);
            evidence.sums += number && (m_all.has(place, *number) || m_part.has(place, *number)) ? 1 : 0;
        }
        evidence.others = shape.figures - evidence.sums;
        evidence.sums += evidence.addsUp ? 1 : 0;
        return evidence;
    }

    [[nodiscard]] Verdict verdictOn(const RowShape& shape) const
    {
        using enum RowShape::TotalWords;
        if (shape.totalWords != Total && (shape.words > 0 || shape.isSurelyCard))
            return Verdict::Card;
        const Evidence evidence = evidenceOn(shape);
        if (shape.label.empty())
            return shape.lacksName ? verdictOnNameless(shape, evidence) : Verdict::Card;
        if (shape.totalWords == Nothing)
            return onUnknownWords(shape, evidence);
        if (shape.totalWords == TotalFirst || shape.totalWords == TotalLast)
            return onPartlyKnownWords(shape, evidence);
        const bool hasNumber = shape.copies || shape.figures > 0;
        if (evidence.sums > 0 || (evidence.isLast && m_all.cards > 0) ||
            (shape.totalWords == Total && shape.words == 0 && (hasNumber || m_all.cards > 0)))
            return Verdict::Total;
        return shape.words == 0 && shape.copies >= leastSumBeyondChance ? Verdict::Doubt : Verdict::Card;
    }

    [[nodiscard]] Verdict verdictOnNameless(const RowShape& shape, const Evidence& evidence) const
    {
        if (evidence.isLast && m_all.cards > 0 &&
            (evidence.sums > 0 || (m_nameless == 1 && (shape.copies || shape.figures > 0))))
            return Verdict::Total;
        // Among cards that have no names either, a row could add up by chance.
        if (2 * m_nameless > std::ssize(m_table.rows) + 1 || !shape.copies)
            return Verdict::Card;
        if (evidence.addsUp && evidence.others <= 0)
            return Verdict::Total;
        return shape.isBare() || evidence.isNear ? Verdict::Doubt : Verdict::Card;
    }

    /// “Attack total” and “Total attacks”, but also “Guerra total” and “Total War”.
    [[nodiscard]] Verdict onPartlyKnownWords(const RowShape& shape, const Evidence& evidence) const
    {
        const bool fits = evidence.others <= 0 && evidence.sums > 0;
        if (!shape.copies)
            return fits && m_all.cards > 1 ? Verdict::Total : Verdict::Card;
        if (shape.totalWords == RowShape::TotalWords::TotalLast) {
            if (evidence.others <= 0 && (evidence.addsUp || evidence.isNear))
                return Verdict::Total;
            return evidence.others <= 0 || evidence.addsUp || evidence.isNear ? Verdict::Doubt : Verdict::Card;
        }
        if (fits && evidence.addsUp && (m_isConfirmed || (m_table.isDetailed && shape.copies >= leastSumBeyondChance)))
            return Verdict::Total;
        return evidence.others <= 0 && (evidence.isNear || (evidence.addsUp && m_all.cards != 1)) ? Verdict::Doubt
                                                                                                  : Verdict::Card;
    }

    /// Arithmetic alone drops no row that has a name.
    [[nodiscard]] Verdict onUnknownWords(const RowShape& shape, const Evidence& evidence) const
    {
        const std::int64_t said = shape.copies.value_or(0);
        const bool closes = evidence.isLast || std::next(&shape)->role == RowShape::Role::Heading ||
                            std::next(&shape)->totalWords == RowShape::TotalWords::Total;
        if (said < leastSumBeyondChance || evidence.others > 0 || !(closes || (m_table.isDetailed && shape.isBare())))
            return Verdict::Card;
        const auto couldTotal = [&](const Sums& sums) {
            constexpr int parts = 5;
            return sums.cards > 1 && (said == sums.copies || (said > 2 * sums.mostCopies && sums.isNear(said, parts)));
        };
        return couldTotal(m_part) || couldTotal(m_all) ? Verdict::Doubt : Verdict::Card;
    }

    void note(const RowShape& shape)
    {
        constexpr int mostNotices = 10;
        if (addsUp(shape)) {
            // A total that comes out right shows that the rows which it counts are cards.
            m_isConfirmed = true;
            if (shape.copies == m_all.copies)
                m_doubtful = nullptr;
        } else if (shape.copies && ++m_stale <= mostNotices) {
            const std::int64_t said = *shape.copies;
            const bool isOfPart = m_part.cards > 0 && std::abs(said - m_part.copies) < std::abs(said - m_all.copies);
            const std::int64_t above = isOfPart ? m_part.copies : m_all.copies;
            m_notices.push_back({Message::tr("this total says %1, but the copies come to %2; it is skipped")
                                     .arg(said)
                                     .arg(m_all.cards == 0 ? m_plainCopies : above),
                                 shape.row->place()});
            return;
        }
        if (++m_totals <= mostNotices)
            m_notices.push_back({Message::tr("this row is the total, and is skipped"), shape.row->place()});
    }

    TableShape& m_table;
    std::ptrdiff_t m_nameless;
    std::int64_t m_plainCopies = 0; ///< of the whole table, for a total at its top
    Sums m_all;
    Sums m_part;
    const RowShape* m_doubtful = nullptr;
    bool m_isConfirmed = false;
    Notices m_notices;
    int m_totals = 0;
    int m_stale = 0;
};

} // namespace

Notices findTotals(TableShape& table)
{
    return TotalFinder(table).find();
}

} // namespace hexwright
