#pragma once

#include "grid/cell.h"

#include <cstdint>
#include <cstdlib>
#include <optional>
#include <vector>

namespace hexwright {

/// Clockwise from north.
constexpr std::array<Cell, 6> hexDirections{{{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, 0}}};

inline int hexDistance(Cell a, Cell b)
{
    const Cell step = a - b;
    return (std::abs(step.q) + std::abs(step.r) + std::abs(step.q + step.r)) / 2;
}

/// The hex's row on screen, where odd columns sit half a hex lower.
constexpr int offsetRow(Cell hex)
{
    return hex.r + (hex.q >> 1);
}

constexpr Cell hexAtOffset(int column, int row)
{
    return {column, row - (column >> 1)};
}

/// Every hex within `radius` steps of `centre`, sorted.
std::vector<Cell> hexagon(Cell centre, int radius);

/// Where the line between two hexes' centres is after `step` of its hexDistance() steps. The two hexes are the same,
/// unless the line runs along the edge between them there.
std::array<Cell, 2> hexesOnLine(Cell from, Cell to, int step);

/// The first hex between two others that blocks the line. Along an edge, both sides must.
template <typename Blocks>
std::optional<Cell> firstInTheWay(Cell from, Cell to, Blocks blocks)
{
    for (int step = 1, length = hexDistance(from, to); step < length; ++step) {
        if (const auto sides = hexesOnLine(from, to, step); std::ranges::all_of(sides, blocks))
            return sides[0];
    }
    return std::nullopt;
}

/// One of nearestDirections(), for a step that is not 0,0. It takes no branch.
constexpr int directionAlong(Cell step)
{
    constexpr std::array<std::uint8_t, 8> bySector{0, 1, 3, 2, 5, 0, 4, 0};
    const int s = -step.q - step.r;
    return bySector[(step.q > step.r ? 1U : 0U) | (step.r > s ? 2U : 0U) | (s > step.q ? 4U : 0U)];
}

/// The directions that point most nearly from one hex to another. The two are the same unless there is a tie.
std::array<int, 2> nearestDirections(Cell from, Cell to);

} // namespace hexwright
