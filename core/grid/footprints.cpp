#include "grid/footprints.h"

#include "grid/hex.h"

#include <cmath>
#include <map>

namespace hexwright {
namespace {

/// The first and last r of a column of the ring's inside.
std::pair<int, int> ringColumn(GridKind grid, int ring, int q)
{
    if (grid == GridKind::Square)
        return {-ring, ring};
    return {std::max(-ring, -q - ring), std::min(ring, ring - q)};
}

void addColumn(std::vector<Cell>& cells, int q, int first, int last)
{
    for (int r = first; r <= last; ++r)
        cells.push_back({q, r});
}

/// A straight sweep leaves no gap in a column, so the ends of each column are enough.
void addSweep(std::vector<Cell>& cells, GridKind grid, Cell from, Cell to, std::span<const Cell> dab)
{
    std::map<int, CellBox> columns;
    for (const Cell centre : cellsAlong(grid, from, to)) {
        for (const Cell offset : dab)
            columns[centre.q + offset.q].include(centre + offset);
    }
    for (const auto& [q, column] : columns)
        addColumn(cells, q, column.min.r, column.max.r);
}

} // namespace

std::vector<Cell> sortedCells(std::vector<Cell> cells)
{
    if (std::ranges::adjacent_find(cells, std::greater_equal()) == cells.end())
        return cells;
    CellBox box;
    for (const Cell cell : cells)
        box.include(cell);
    const double area = (1.0 + box.max.q - box.min.q) * (1.0 + box.max.r - box.min.r);
    if (area > 16.0 * static_cast<double>(cells.size())) {
        std::ranges::sort(cells);
        cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
        return cells;
    }
    // Ticking a million off in their box takes a tenth of the time of sorting them.
    std::vector<char> ticked(static_cast<std::size_t>(area));
    for (const Cell cell : cells)
        ticked[static_cast<std::size_t>(cell.q - box.min.q) * box.height() + (cell.r - box.min.r)] = 1;
    auto tick = ticked.begin();
    auto next = cells.begin();
    forEachCellIn(box, [&](Cell cell) {
        if (*tick++ != 0)
            *next++ = cell;
    });
    cells.erase(next, cells.end());
    return cells;
}

std::vector<Cell> brushCells(GridKind grid, Cell centre, int size)
{
    const int before = (size - 1) / 2;
    const int after = size / 2;
    std::vector<Cell> cells;
    for (int q = -before; q <= after; ++q) {
        for (int r = -before; r <= after; ++r) {
            if (grid == GridKind::Square || (q + r >= -before && q + r <= after))
                cells.push_back(centre + Cell{q, r});
        }
    }
    return cells;
}

std::vector<Cell> strokeCells(GridKind grid, std::span<const Cell> points, int size)
{
    const std::vector<Cell> dab = brushCells(grid, {}, size);
    std::vector<Cell> cells;
    for (std::size_t i = 0; i < points.size(); ++i)
        addSweep(cells, grid, points[i == 0 ? 0 : i - 1], points[i], dab);
    return sortedCells(std::move(cells));
}

int ringOf(GridKind grid, Cell centre, Cell cell)
{
    const Cell away = cell - centre;
    return grid == GridKind::Hex ? hexDistance(centre, cell) : std::max(std::abs(away.q), std::abs(away.r));
}

std::vector<Cell> ringCorners(GridKind grid, Cell centre, int ring)
{
    static constexpr std::array<Cell, 4> diagonals{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
    std::vector<Cell> corners;
    for (const Cell step : grid == GridKind::Hex ? directions(grid) : diagonals)
        corners.push_back(centre + step * ring);
    return corners;
}

std::vector<Cell> ringCells(GridKind grid, Cell centre, int outer, int thickness)
{
    const int hole = outer - thickness;
    std::vector<Cell> cells;
    for (int q = -outer; q <= outer; ++q) {
        auto [first, last] = ringColumn(grid, outer, q);
        if (std::abs(q) <= hole) {
            const auto [holeFirst, holeLast] = ringColumn(grid, hole, q);
            addColumn(cells, centre.q + q, centre.r + first, centre.r + holeFirst - 1);
            first = holeLast + 1;
        }
        addColumn(cells, centre.q + q, centre.r + first, centre.r + last);
    }
    return cells;
}

std::vector<Cell> cellsInside(Tiling tiling, std::span<const Point> outline, const CellBox& within)
{
    std::vector<Point> corners;
    for (const Point point : outline)
        corners.push_back(coordinatesOf(tiling, point));
    std::vector<Cell> cells;
    for (int q = within.min.q; q <= within.max.q; ++q) {
        std::vector<double> crossings;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Point a = corners[i];
            const Point b = corners[(i + 1) % corners.size()];
            if ((a.x <= q) != (b.x <= q))
                crossings.push_back(std::lerp(a.y, b.y, (q - a.x) / (b.x - a.x)));
        }
        std::ranges::sort(crossings);
        for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
            addColumn(cells, q, std::max(within.min.r, static_cast<int>(std::ceil(crossings[i]))),
                      std::min(within.max.r, static_cast<int>(std::floor(crossings[i + 1]))));
        }
    }
    return sortedCells(std::move(cells));
}

Cell screenCell(Tiling tiling, Cell cell)
{
    if (tiling.pointy)
        return {cell.q + (cell.r >> 1), cell.r};
    return tiling.grid == GridKind::Hex ? Cell{cell.q, offsetRow(cell)} : cell;
}

Cell cellOnScreen(Tiling tiling, int column, int row)
{
    if (tiling.pointy)
        return {column - (row >> 1), row};
    return tiling.grid == GridKind::Hex ? hexAtOffset(column, row) : Cell{column, row};
}

Point middleOf(Tiling tiling, std::span<const Cell> cells)
{
    if (cells.empty())
        return {};
    Point low = centreOf(tiling, cells.front());
    Point high = low;
    for (std::size_t i = 1; i < cells.size(); ++i) {
        // One that lies between two others of its column reaches no farther than they do.
        if (i + 1 < cells.size() && cells[i - 1].q == cells[i + 1].q && cells[i - 1] < cells[i] &&
            cells[i] < cells[i + 1])
            continue;
        const Point centre = centreOf(tiling, cells[i]);
        low = {std::min(low.x, centre.x), std::min(low.y, centre.y)};
        high = {std::max(high.x, centre.x), std::max(high.y, centre.y)};
    }
    return {(low.x + high.x) / 2, (low.y + high.y) / 2};
}

} // namespace hexwright
