#pragma once

#include "grid/cell.h"

namespace hexwright {

/// How a grid's cells lie on a screen or a page.
struct Tiling {
    GridKind grid = GridKind::Hex;
    /// Hexes have a corner at the top: the flat-top board is turned 30° to the left, so that r counts rows.
    bool pointy = false;

    constexpr Tiling() = default;
    constexpr Tiling(GridKind kind, bool pointyTops = false) : grid(kind), pointy(pointyTops && kind == GridKind::Hex)
    {
    }

    bool operator==(const Tiling&) const = default;
};

} // namespace hexwright
