#pragma once

#include "grid/cell.h"

namespace hexwright {

/// How a grid's cells lie on a screen or a page.
struct Tiling {
    GridKind grid = GridKind::Hex;
    /// Hexes have a corner at the top: the flat-top board is turned 30° to the left, so that r counts rows.
    bool pointy = false;

    /// Flat-top hexes.
    constexpr Tiling() = default;
    /// With flat tops, for sums whose result must not depend on how the board is shown.
    constexpr explicit Tiling(GridKind kind) : grid(kind) {}
    constexpr Tiling(GridKind kind, bool pointyTops) : grid(kind), pointy(pointyTops && kind == GridKind::Hex) {}

    /// Where an index into directions() points, clockwise from straight up.
    [[nodiscard]] constexpr int degreesOf(int direction) const
    {
        return grid == GridKind::Square ? 90 * direction : 60 * direction - (pointy ? 30 : 0);
    }

    bool operator==(const Tiling&) const = default;
};

} // namespace hexwright
