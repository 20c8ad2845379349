#pragma once

#include "table/table.h"

namespace hexwright {

/// What stands before a fraction. The other mark parts thousands, so 1.200 is one of two numbers.
enum class DecimalMark { Unknown, Point, Comma };

/// For each column, by its own numbers, by those of the other columns, or by the table's separator. A sheet's
/// numbers have been spelt with a point.
std::vector<DecimalMark> decimalMarksOf(const Table& table);

/// 1200.5 for “1,200.5”, “1.200,5” or “1 200,5”. Nothing unless the cell is a number with its thousands parted.
/// Throws an Error if it could as well be a fraction.
std::optional<std::string> ungroupedNumber(std::string_view cell, DecimalMark mark);

/// For a cell that has been read as thousands, and would be a fraction elsewhere.
std::optional<Message> remarkOnThousands(std::string_view cell, DecimalMark mark);

/// As wholeNumberIn(), but its thousands may be parted.
int groupedWholeNumberIn(std::string_view cell, DecimalMark mark, int min, int max);

} // namespace hexwright
