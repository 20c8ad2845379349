#pragma once

#include "base/enum_names.h"

#include <algorithm>
#include <array>
#include <compare>
#include <span>
#include <string>

namespace hexwright {

enum class GridKind { Hex, Square };

constexpr auto namesOf(GridKind /*tag*/)
{
    return std::to_array<std::string_view>({"hex", "square"});
}

/// Axial on a flat-top hex grid; column and row on a square one. Sorts by q, then r.
struct Cell {
    int q = 0;
    int r = 0;

    friend constexpr auto operator<=>(Cell, Cell) = default;
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.q + b.q, a.r + b.r}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.q - b.q, a.r - b.r}; }
    friend constexpr Cell operator*(Cell a, int factor) { return {a.q * factor, a.r * factor}; }
};

/// "4,5"
std::string cellText(Cell cell);

/// The steps to a cell's neighbours, clockwise from north.
std::span<const Cell> directions(GridKind grid);

/// Steps between two cells on an open board.
int distance(GridKind grid, Cell a, Cell b);

/// The smallest box of coordinates round some cells, both corners included.
struct CellBox {
    Cell min{0, 0};
    Cell max{-1, -1};

    [[nodiscard]] constexpr bool empty() const { return max.q < min.q; }
    [[nodiscard]] constexpr int width() const { return max.q - min.q + 1; }
    [[nodiscard]] constexpr int height() const { return max.r - min.r + 1; }
    [[nodiscard]] constexpr bool contains(Cell cell) const
    {
        return cell.q >= min.q && cell.q <= max.q && cell.r >= min.r && cell.r <= max.r;
    }

    constexpr void include(Cell cell)
    {
        if (empty()) {
            min = max = cell;
            return;
        }
        min = {std::min(min.q, cell.q), std::min(min.r, cell.r)};
        max = {std::max(max.q, cell.q), std::max(max.r, cell.r)};
    }

    friend constexpr bool operator==(const CellBox&, const CellBox&) = default;
};

/// Calls visit(Cell) for each cell of the box, sorted.
template <typename Visit>
void forEachCellIn(const CellBox& box, Visit visit)
{
    for (int q = box.min.q; q <= box.max.q; ++q) {
        for (int r = box.min.r; r <= box.max.r; ++r)
            visit(Cell{q, r});
    }
}

} // namespace hexwright
