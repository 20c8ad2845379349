#pragma once

#include "grid/tiling.h"

namespace hexwright {

/// A way to pick the grid up and lay it down on itself, so neighbours stay neighbours.
/// With flat tops, it flips left to right about cell 0,0, then turns clockwise about that cell, then shifts.
struct Isometry {
    GridKind grid = GridKind::Hex;
    bool flipped = false;
    int turns = 0; ///< sixths of a circle on hexes, quarters on squares
    Cell shift;

    [[nodiscard]] Cell operator()(Cell cell) const;
    /// Where an index into directions() points afterwards.
    [[nodiscard]] int facing(int direction) const;
    /// This, and `next` after it.
    [[nodiscard]] Isometry then(const Isometry& next) const;
    [[nodiscard]] Isometry inverse() const;
    /// The same flip and turns, shifted so that `from` lands on `to`.
    [[nodiscard]] Isometry shiftedToSend(Cell from, Cell to) const;
    /// The turns that are seen on screen, after a flip that is left to right there.
    [[nodiscard]] int turnsOnScreen(Tiling tiling) const;

    bool operator==(const Isometry&) const = default;
};

/// About a line through cell 0,0. Its `axis` counts clockwise from upright on screen, in steps of 30° on hexes and 45°
/// on squares.
Isometry mirrorOnScreen(Tiling tiling, int axis);

} // namespace hexwright
