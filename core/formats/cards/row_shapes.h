#pragma once

#include "table/columns.h"

namespace hexwright {

/// What tells a card from the other rows of its table.
struct RowShape {
    enum class Role { Card, Total, Heading };
    /// Marked is in capitals, or such as “Attack cards”. Ornamented is such as “Attacks:” or “-- Attacks --”.
    enum class Look { Plain, Marked, Ornamented };
    /// From “Total War”, over “Attack total” and “Sum”, to “Total number of cards”.
    enum class TotalWords { Nothing, TotalFirst, TotalLast, Figure, Total };

    const TableRow* row = nullptr;
    std::string_view label; ///< its name or, without one, its first cell of words
    std::optional<std::int64_t> copies;
    int words = 0;   ///< cells of words, besides its id and label
    int figures = 0; ///< cells of numbers, besides its copies
    bool lacksName = false;
    bool lacksCopies = false;
    bool isLone = false;       ///< it has only a short label, where the heading of a section would stand
    bool isSurelyCard = false; ///< it has a kind, both an id and a name, or copies such as “6x”
    Look look = Look::Plain;
    TotalWords totalWords = TotalWords::Nothing;
    Role role = Role::Card;

    [[nodiscard]] bool isBare() const { return words == 0 && figures == 0; }
    [[nodiscard]] bool mayBeTotal() const { return totalWords != TotalWords::Nothing || (lacksName && label.empty()); }
};

struct TableShape {
    std::vector<RowShape> rows;
    std::optional<std::size_t> copies; ///< the place of their column
    std::vector<std::size_t> naming;   ///< those of the id and the name
    bool isDetailed = false;           ///< most cards have more than a name and copies
};

/// Rows add up to less by chance too often, and a card has up to four copies more often than a deck has four cards.
constexpr std::int64_t leastSumBeyondChance = 5;

/// It points into `table`.
TableShape shapeOf(const Table& table, const ColumnMap& map);

std::optional<std::int64_t> summandIn(std::string_view cell);

/// For a row with copies that may be those of other rows.
Error cardOrCount(const RowShape& shape);

} // namespace hexwright
