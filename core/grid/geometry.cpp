#include "grid/geometry.h"

#include "grid/hex.h"

#include <cmath>

namespace hexwright {

Point centreOf(Tiling tiling, Cell cell)
{
    if (tiling.grid == GridKind::Square)
        return {cellPitch * cell.q, cellPitch * cell.r};
    if (tiling.pointy)
        return {cellPitch * (cell.q + 0.5 * cell.r), 1.5 * cell.r};
    return {1.5 * cell.q, cellPitch * (cell.r + 0.5 * cell.q)};
}

Cell cellAt(Tiling tiling, Point point)
{
    const auto nearest = [](double value) { return static_cast<int>(std::lround(value)); };
    if (tiling.grid == GridKind::Square)
        return {nearest(point.x / cellPitch), nearest(point.y / cellPitch)};
    if (tiling.pointy) {
        const Cell transposed = cellAt(Tiling(), {point.y, point.x});
        return {transposed.r, transposed.q};
    }

    // The point lies between two columns, and belongs to the nearer of one hex from each.
    const auto inColumn = [&](int q) { return Cell{q, nearest(point.y / cellPitch - 0.5 * q)}; };
    const auto awayFrom = [&](Cell hex) {
        const Point centre = centreOf(tiling, hex);
        const Point way{centre.x - point.x, centre.y - point.y};
        return way.x * way.x + way.y * way.y;
    };
    const Cell left = inColumn(static_cast<int>(std::floor(point.x / 1.5)));
    const Cell right = inColumn(left.q + 1);
    return awayFrom(left) <= awayFrom(right) ? left : right;
}

Point coordinatesOf(Tiling tiling, Point point)
{
    if (tiling.grid == GridKind::Square)
        return {point.x / cellPitch, point.y / cellPitch};
    if (tiling.pointy)
        return {point.x / cellPitch - point.y / 3, point.y / 1.5};
    return {point.x / 1.5, point.y / cellPitch - point.x / 3};
}

std::span<const Point> cornerOffsets(Tiling tiling)
{
    constexpr double half = cellPitch / 2;
    static constexpr std::array<Point, 6> hex{
        {{-0.5, -half}, {0.5, -half}, {1, 0}, {0.5, half}, {-0.5, half}, {-1, 0}}};
    static constexpr std::array<Point, 4> square{{{-half, -half}, {half, -half}, {half, half}, {-half, half}}};
    static constexpr std::array<Point, 6> pointy{
        {{-half, -0.5}, {0, -1}, {half, -0.5}, {half, 0.5}, {0, 1}, {-half, 0.5}}};
    if (tiling.grid == GridKind::Square)
        return square;
    return tiling.pointy ? pointy : hex;
}

std::vector<Cell> cellsAlong(GridKind grid, Cell from, Cell to)
{
    std::vector<Cell> cells{from};
    const int steps = distance(grid, from, to);
    const Cell span = to - from;
    for (int step = 1; step <= steps; ++step) {
        if (grid == GridKind::Hex) {
            cells.push_back(hexesOnLine(from, to, step)[0]);
        } else {
            const auto across = static_cast<int>(std::lround(static_cast<double>(span.q) * step / steps));
            const int down = step - std::abs(across);
            cells.push_back(from + Cell{across, span.r < 0 ? -down : down});
        }
    }
    return cells;
}

} // namespace hexwright
