#pragma once

#include "generate/recipe.h"
#include "grid/hex.h"

namespace hexwright::generate {

/// A place on screen: x counts columns, and y half hexes downwards. It is a hex's centre if x + y is even.
/// With pointy tops the screen is read the other way round: x counts rows, and y half hexes to the right.
struct ScreenSpot {
    int x = 0;
    int y = 0;

    [[nodiscard]] static constexpr ScreenSpot of(Cell hex, bool pointy)
    {
        return pointy ? ScreenSpot{hex.r, 2 * hex.q + hex.r} : ScreenSpot{hex.q, 2 * hex.r + hex.q};
    }
    [[nodiscard]] constexpr bool isHex() const { return (x + y) % 2 == 0; }
    [[nodiscard]] constexpr Cell hex(bool pointy) const
    {
        return pointy ? Cell{(y - x) >> 1, x} : Cell{x, (y - x) >> 1};
    }
    [[nodiscard]] constexpr ScreenSpot neighbour(Cell step) const { return of(hex(false) + step, false); }
    /// The square of the distance on screen, where neighbours are 4 apart.
    [[nodiscard]] constexpr int squaredDistanceTo(ScreenSpot other) const
    {
        return 3 * (x - other.x) * (x - other.x) + (y - other.y) * (y - other.y);
    }
};

/// A recipe's symmetry, laid on a map.
struct SeatSymmetry {
    bool flipsX = false;
    bool flipsY = false;
    ScreenSpot sum; ///< of a spot and its twin, on each axis that flips

    /// A mirror has to swap two seats, which sit top and bottom. For more it stands upright, through the first seat.
    SeatSymmetry(const Recipe& recipe, ScreenSpot twiceTheCentre) : sum(twiceTheCentre)
    {
        const bool mirror = recipe.symmetry == SymmetryKind::Mirror;
        const bool turn = recipe.symmetry == SymmetryKind::Turn2;
        flipsX = turn || (mirror && recipe.players > 2);
        flipsY = turn || (mirror && recipe.players == 2);
    }

    [[nodiscard]] constexpr ScreenSpot twinOf(ScreenSpot spot) const
    {
        return {flipsX ? sum.x - spot.x : spot.x, flipsY ? sum.y - spot.y : spot.y};
    }
};

} // namespace hexwright::generate
