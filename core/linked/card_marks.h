#pragma once

#include "linked/file_link.h"
#include "model/card_fields.h"

namespace hexwright {

struct ParsedCardTable;

// A mark is a short hash of a cell or of a card's value. Its key is the id of a field, `copiesField`, or
// markOfProperty().

std::string markOfProperty(const std::string& key);
/// What people call it.
Message titleOfMark(const std::string& key);
/// Empty if there is none.
std::string_view markIn(const Hashes& marks, const std::string& key);

/// For each of the table's cards, all but the values.
std::vector<LinkedCard> marksOfRows(const ParsedCardTable& table);

/// The marks of a project's cards, with their copies in one deck.
class HeldMarks {
public:
    HeldMarks(const Project& project, const std::string& deck);

    [[nodiscard]] bool has(const std::string& id) const { return m_cards.contains(id); }
    /// None for a card that the project lacks.
    [[nodiscard]] Hashes of(const std::string& id) const;

private:
    Shared<std::vector<Card>> m_owner;
    std::map<std::string, const Card*> m_cards;
    std::map<std::string, std::int64_t> m_copies;
};

} // namespace hexwright
