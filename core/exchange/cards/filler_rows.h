#pragma once

#include "exchange/table/table.h"

#include <span>

namespace hexwright {

/// Takes out the rows that are no cards, with a notice: totals that add up the rows above them, and rows with neither a
/// name nor copies. `naming` are the columns of the name and the id.
void dropFillerRows(Table& table, std::span<const std::size_t> naming, std::optional<std::size_t> copies);

} // namespace hexwright
