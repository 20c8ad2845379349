#pragma once

#include "table/columns.h"

namespace hexwright {

/// The headings of a table's sections, by their lines.
using Sections = std::map<int, std::string>;

/// Takes out the rows that are no cards, with a notice: totals, the headings of sections, and rows with neither a name
/// nor copies. Throws an Error for a row that could as well be a card as one of them.
Sections dropFillerRows(Table& table, const ColumnMap& map);

} // namespace hexwright
