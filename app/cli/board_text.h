#pragma once

#include "view/board_view.h"

namespace hexwright::cli {

/// A letter for each cell of `box`, row by row, with hexes as a leaning rhombus. `marks` go on free cells.
void printBoard(const BoardView& board, const CellBox& box, const std::map<Cell, char>& marks = {});

} // namespace hexwright::cli
