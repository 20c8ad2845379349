#pragma once

#include "exchange/table/table.h"

#include <map>

namespace hexwright {

enum class PlaytestField { Date, Scenario, Revision, Seats, Players, Winner, Rounds, Minutes, Notes };

Heading judgePlaytestHeading(std::string_view heading);

/// What each column of a table of playtests holds.
struct PlaytestColumns {
    std::map<PlaytestField, std::size_t> fields;
    std::vector<std::size_t> extra; ///< they go into the notes
    std::string lengthUnit;         ///< “h”, “min” or “s”, if the heading of the minutes says how to read them

    /// Empty if there is no such column.
    [[nodiscard]] std::string_view cell(const TableRow& row, PlaytestField field) const
    {
        const auto column = fields.find(field);
        return column == fields.end() ? std::string_view() : row.cell(column->second);
    }
};

/// Adds to the table's notices. Throws an Error if a heading comes twice, or none tells of a game's outcome.
PlaytestColumns playtestColumnsOf(Table& table);

} // namespace hexwright
