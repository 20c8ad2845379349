#pragma once

#include "table/table_source.h"

#include <optional>

namespace hexwright {

struct TableRow {
    int line = 0;                   ///< on which it begins, from 1
    std::vector<std::string> cells; ///< up to the last that is not empty
    bool isOfSheet = false;

    /// Empty past the last.
    [[nodiscard]] std::string_view cell(std::size_t column) const
    {
        return column < cells.size() ? std::string_view(cells[column]) : std::string_view();
    }
    [[nodiscard]] Message place() const
    {
        return (isOfSheet ? Message::tr("row %1") : Message::tr("line %1")).arg(line);
    }
    /// Those with more than white space.
    [[nodiscard]] std::ptrdiff_t filledCells() const;
};

/// A cell of a sheet that has no value, and is empty in its row.
struct CellFault {
    int line = 0;
    std::size_t column = 0;
    std::string error; ///< such as “#DIV/0!”; empty for a formula without a stored value

    [[nodiscard]] Message cause() const;
};

struct Table {
    TableRow header;
    std::vector<TableRow> rows; ///< none is blank, or longer than the header
    char separator = ',';
    Notices notices;
    std::string sheet;             ///< empty for a text file
    std::vector<CellFault> faults; ///< in the header, and under it
};

/// What a heading says about its row. Of several rows that are marked as the header, it is the one with most known.
enum class Heading { Unknown, Known, MarksHeader };

using JudgeHeading = std::function<Heading(std::string_view heading)>;

/// So that any table within them is imported in less than 1 GB of memory.
struct TableLimits {
    std::int64_t megabytes = 0;
    std::int64_t rows = 0;
    std::int64_t cells = 0;
};

/// Reads a table as people keep it: finds the separator and the header, and drops titles, comments, blank rows, repeats
/// of the header and guards against formulas. Throws an Error with the line and the cause.
Table readTable(const TableSource& source, const JudgeHeading& judge, const TableLimits& limits);

/// Without white space round it, no-break spaces included.
std::string trimmedText(std::string_view cell);

/// Only its letters and digits, in lower case, and without a remark in brackets at its end: "Max. HP (base)" is
/// "maxhp".
std::string headingKey(std::string_view heading);

/// Takes 3, +3, 3.0, 3,00 and 3E+00, but not 3.000, which is three thousand in some countries.
std::optional<std::int64_t> wholeNumberIn(std::string_view cell);
/// The same, but throws an Error unless it is one from `min` to `max`.
int wholeNumberIn(std::string_view cell, int min, int max);

} // namespace hexwright
