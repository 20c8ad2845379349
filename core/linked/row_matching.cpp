#include "linked/row_matching.h"

#include "formats/cards/card_table.h"
#include "linked/card_marks.h"

#include <deque>

namespace hexwright {
namespace {

class LinkedCardMatcher {
public:
    LinkedCardMatcher(const ParsedCardTable& table, std::span<const LinkedCard> rows, const FileLink& link)
        : m_table(table), m_rows(rows), m_link(link), m_ids(rows.size())
    {
        for (const auto& [id, card] : link.cards)
            m_free.emplace(card.row, id);
    }

    std::vector<std::string> match()
    {
        for (std::size_t row = 0; row < m_rows.size(); ++row) {
            if (m_link.cards.contains(m_table.cards[row].values.id))
                take(row, m_table.cards[row].values.id);
        }
        // Namesakes are told apart by their cells first.
        matchBy([](const LinkedCard& card) { return std::optional(card.cells); });
        matchBy([](const LinkedCard& card) { return std::optional(Hashes{{"name", card.name}}); });
        matchBy([](const LinkedCard& card) {
            Hashes others = card.cells;
            others.erase("name");
            // All have copies, so those alone say too little.
            return others.size() > 1 ? std::optional(others) : std::nullopt;
        });
        for (std::size_t row = 0; row < m_rows.size(); ++row)
            matchInPlace(row);
        return m_ids;
    }

private:
    [[nodiscard]] bool isOpen(std::size_t row) const
    {
        return m_ids[row].empty() && m_table.cards[row].values.id.empty();
    }

    void take(std::size_t row, const std::string& id)
    {
        m_ids[row] = id;
        m_free.erase({m_link.cards.at(id).row, m_ids[row]});
    }

    void matchBy(std::optional<Hashes> (*keyOf)(const LinkedCard&))
    {
        std::map<Hashes, std::deque<std::string>> waiting;
        for (const auto& [row, id] : m_free) {
            if (const std::optional<Hashes> key = keyOf(m_link.cards.at(id)))
                waiting[*key].push_back(id);
        }
        for (std::size_t row = 0; row < m_rows.size(); ++row) {
            const std::optional<Hashes> key = isOpen(row) ? keyOf(m_rows[row]) : std::nullopt;
            if (const auto alike = key ? waiting.find(*key) : waiting.end();
                alike != waiting.end() && !alike->second.empty()) {
                take(row, alike->second.front());
                alike->second.pop_front();
            }
        }
    }

    /// A row that was renamed and changed at once keeps its place, and most of its cells.
    void matchInPlace(std::size_t row)
    {
        const auto earlier = m_free.lower_bound({m_rows[row].row, {}});
        if (!isOpen(row) || earlier == m_free.end() || earlier->first != m_rows[row].row)
            return;
        const Hashes& cells = m_link.cards.at(earlier->second).cells;
        const auto same = std::ranges::count_if(
            cells, [&](const auto& cell) { return markIn(m_rows[row].cells, cell.first) == cell.second; });
        if (2 * same > std::ssize(cells))
            take(row, std::string(earlier->second));
    }

    const ParsedCardTable& m_table;
    std::span<const LinkedCard> m_rows;
    const FileLink& m_link;
    std::vector<std::string> m_ids;
    std::set<std::pair<int, std::string>> m_free; ///< rows and ids of the link's cards that are not matched yet
};

} // namespace

std::vector<std::string> matchLinkedCards(const ParsedCardTable& table, std::span<const LinkedCard> rows,
                                          const FileLink& link)
{
    return LinkedCardMatcher(table, rows, link).match();
}

} // namespace hexwright
