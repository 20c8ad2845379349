#pragma once

#include "grid/geometry.h"

namespace hexwright {

// The cells that drawing covers. Each list is sorted and has no repeats.

std::vector<Cell> sortedCells(std::vector<Cell> cells);

/// A dab that is `size` cells across. One of even size has a corner in its middle, to the lower right of `centre`.
std::vector<Cell> brushCells(GridKind grid, Cell centre, int size);

/// What such a brush covers on straight lines from each point to the next.
std::vector<Cell> strokeCells(GridKind grid, std::span<const Cell> points, int size);

/// How many rings out from `centre` a cell lies. Rings are hexagons on hexes, and squares on squares.
int ringOf(GridKind grid, Cell centre, Cell cell);
/// The corners of a ring, clockwise.
std::vector<Cell> ringCorners(GridKind grid, Cell centre, int ring);
/// The ring `outer`, and inwards from it `thickness` rings in all.
std::vector<Cell> ringCells(GridKind grid, Cell centre, int outer, int thickness);

/// The cells whose centres lie inside a closed outline, of those in `within`.
std::vector<Cell> cellsInside(Tiling tiling, std::span<const Point> outline, const CellBox& within);

/// A cell's column and row on screen. Of flat-top hexes odd columns sit lower, and of pointy ones odd rows to the
/// right.
Cell screenCell(Tiling tiling, Cell cell);
Cell cellOnScreen(Tiling tiling, int column, int row);

/// The middle of the smallest rectangle round the cells' centres.
Point middleOf(Tiling tiling, std::span<const Cell> cells);

} // namespace hexwright
