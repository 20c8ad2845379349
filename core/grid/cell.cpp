#include "grid/cell.h"

#include "grid/hex.h"

namespace hexwright {

std::string cellText(Cell cell)
{
    return std::to_string(cell.q) + ',' + std::to_string(cell.r);
}

std::span<const Cell> directions(GridKind grid)
{
    static constexpr std::array<Cell, 4> squareDirections{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return grid == GridKind::Hex ? std::span<const Cell>(hexDirections) : squareDirections;
}

int distance(GridKind grid, Cell a, Cell b)
{
    return grid == GridKind::Hex ? hexDistance(a, b) : std::abs(a.q - b.q) + std::abs(a.r - b.r);
}

} // namespace hexwright
