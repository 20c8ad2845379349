#pragma once

#include "grid/cell.h"

#include <vector>

namespace hexwright {

/// Cells that hang together.
using CellRegion = std::vector<Cell>;

/// Adds to `regions` the one that holds `seed`, unless it is there already. claim(cell) is true once for each member.
inline void growRegion(std::vector<CellRegion>& regions, GridKind grid, Cell seed, const auto& claim)
{
    if (!claim(seed))
        return;
    const auto steps = directions(grid);
    CellRegion& region = regions.emplace_back(1, seed);
    for (std::size_t done = 0; done < region.size(); ++done) {
        for (const Cell step : steps) {
            if (const Cell next = region[done] + step; claim(next))
                region.push_back(next);
        }
    }
}

/// The regions that some cells form. The cost follows their number, however far apart they lie.
std::vector<CellRegion> regionsOf(GridKind grid, std::vector<Cell> cells);

} // namespace hexwright
