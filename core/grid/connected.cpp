#include "grid/connected.h"

#include "grid/footprints.h"

#include <utility>

namespace hexwright {

std::vector<CellRegion> regionsOf(GridKind grid, std::vector<Cell> cells)
{
    cells = sortedCells(std::move(cells));
    std::vector<char> claimed(cells.size());
    const auto claim = [&](Cell cell) {
        const auto found = std::ranges::lower_bound(cells, cell);
        return found != cells.end() && *found == cell && std::exchange(claimed[found - cells.begin()], 1) == 0;
    };
    std::vector<CellRegion> regions;
    for (const Cell cell : cells)
        growRegion(regions, grid, cell, claim);
    return regions;
}

} // namespace hexwright
