#pragma once

#include "grid/connected.h"
#include "measure/walk_map.h"

namespace hexwright::checks {

/// The regions that can be walked on, the largest first.
std::vector<CellRegion> regionsOf(const WalkMap& map);

/// The cells of short bridges that make one region of all, or nothing if there are no such bridges.
/// The regions lie in `box`, and the bridges keep to it and to the cells that are `usable`.
std::optional<std::vector<Cell>> bridgesBetween(GridKind grid, std::span<const CellRegion> regions, const CellBox& box,
                                                const std::function<bool(Cell)>& usable);

} // namespace hexwright::checks
