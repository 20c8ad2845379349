#pragma once

#include "formats/cards/row_shapes.h"

namespace hexwright {

/// Gives totals and subtotals their role, once the headings have theirs, and returns notices of them. Throws an Error
/// for a row that could as well be a card.
Notices findTotals(TableShape& table);

} // namespace hexwright
