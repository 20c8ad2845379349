#pragma once

#include "formats/cards/row_shapes.h"

namespace hexwright {

/// Gives the headings of sections their role. Throws an Error for a row that could as well be a card.
void findHeadings(TableShape& table);

/// By the line on which each begins. One within another is such as “ATTACKS / Common”.
std::map<int, std::string> sectionsOf(const TableShape& table);

} // namespace hexwright
