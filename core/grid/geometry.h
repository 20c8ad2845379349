#pragma once

#include "grid/tiling.h"

#include <vector>

namespace hexwright {

/// A place on the drawn board, y down. A hex's corners are 1 from its centre, and so neighbours' centres are the
/// square root of 3 apart. Squares are that far apart too, so that a token fits both.
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

constexpr double cellPitch = 1.7320508075688772;

Point centreOf(Tiling tiling, Cell cell);
Cell cellAt(Tiling tiling, Point point);
/// A point's q and r, with their fractions.
Point coordinatesOf(Tiling tiling, Point point);

/// A cell's corners round its centre. The edge from corner i to the next faces directions(grid)[i].
std::span<const Point> cornerOffsets(Tiling tiling);

/// An unbroken run of neighbours from one cell to another, both included.
std::vector<Cell> cellsAlong(GridKind grid, Cell from, Cell to);

} // namespace hexwright
