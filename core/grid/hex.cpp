#include "grid/hex.h"

#include "grid/footprints.h"

#include <algorithm>
#include <cstdint>

namespace hexwright {
namespace {

std::int64_t roundedQuotient(std::int64_t value, std::int64_t divisor)
{
    const std::int64_t shifted = 2 * value + divisor;
    return shifted / (2 * divisor) - (shifted % (2 * divisor) < 0 ? 1 : 0);
}

/// The hex that holds the point (q / scale, r / scale), in integers so that every compiler agrees.
Cell hexHolding(std::int64_t q, std::int64_t r, std::int64_t scale)
{
    const std::int64_t s = -q - r;
    std::int64_t roundQ = roundedQuotient(q, scale);
    std::int64_t roundR = roundedQuotient(r, scale);
    const std::int64_t roundS = roundedQuotient(s, scale);
    const std::int64_t errorQ = std::abs(roundQ * scale - q);
    const std::int64_t errorR = std::abs(roundR * scale - r);
    const std::int64_t errorS = std::abs(roundS * scale - s);
    if (errorQ > errorR && errorQ > errorS)
        roundQ = -roundR - roundS;
    else if (errorR > errorS)
        roundR = -roundQ - roundS;
    return {static_cast<int>(roundQ), static_cast<int>(roundR)};
}

std::array<Cell, 2> offsetsOnLine(Cell along, int step)
{
    // A nudge to each side, too small to leave a hex, tells a point on an edge from one inside.
    constexpr std::int64_t fineness = 16;
    const std::int64_t scale = fineness * std::max(hexDistance({}, along), 1);
    const std::int64_t q = fineness * step * along.q;
    const std::int64_t r = fineness * step * along.r;
    return {hexHolding(q + 1, r + 2, scale), hexHolding(q - 1, r - 2, scale)};
}

// Games ask for the short ones all the time.
constexpr int shortLine = 5;
using ShortLine = std::array<std::array<Cell, 2>, shortLine + 1>;
using ShortLines = std::array<std::array<ShortLine, 2 * shortLine + 1>, 2 * shortLine + 1>;

ShortLines listShortLines()
{
    ShortLines lines;
    for (int q = -shortLine; q <= shortLine; ++q) {
        for (int r = -shortLine; r <= shortLine; ++r) {
            for (int step = 0; step <= shortLine; ++step)
                lines[q + shortLine][r + shortLine][step] = offsetsOnLine({q, r}, step);
        }
    }
    return lines;
}

} // namespace

std::vector<Cell> hexagon(Cell centre, int radius)
{
    return ringCells(GridKind::Hex, centre, radius, radius + 1);
}

std::array<Cell, 2> hexesOnLine(Cell from, Cell to, int step)
{
    static const ShortLines shortLines = listShortLines();
    const Cell along = to - from;
    const auto sides = std::max({std::abs(along.q), std::abs(along.r), step}) <= shortLine && step >= 0
                           ? shortLines[along.q + shortLine][along.r + shortLine][step]
                           : offsetsOnLine(along, step);
    return {from + sides[0], from + sides[1]};
}

std::array<int, 2> nearestDirections(Cell from, Cell to)
{
    const auto sides = hexesOnLine(from, to, 1);
    const auto directionOf = [from](Cell next) {
        return static_cast<int>(std::ranges::find(hexDirections, next - from) - hexDirections.begin());
    };
    return {directionOf(sides[0]), directionOf(sides[1])};
}

} // namespace hexwright
