#pragma once

#include "cards/card_sheet.h"
#include "table/cell_block.h"

#include <QRect>

namespace hexwright {

// A QRect is a block of the sheet's cells: x counts columns and y rows.

CellBlock cellsIn(const CardSheet& sheet, const QRect& block);

/// Where pasted or typed cells go: from the block's first cell on, with a new card for each row past the last. One
/// cell alone fills the whole block. Under a first row of column titles, cells go to the columns that those name; if
/// one is the id, each row goes to the card with its id. Throws an Error if there are too many columns.
CardCells placeCells(const CardSheet& sheet, const QRect& block, CellBlock cells);

} // namespace hexwright
