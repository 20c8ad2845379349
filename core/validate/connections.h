#pragma once

#include "model/walk_map.h"

namespace hexwright::checks {

/// Cells that hang together.
using Region = std::vector<Cell>;

/// The regions that can be walked on, the largest first.
std::vector<Region> regionsOf(const WalkMap& map);

/// The regions that some cells form. The cost follows their number, however far apart they lie.
std::vector<Region> regionsOf(GridKind grid, std::vector<Cell> cells);

/// The cells of short bridges that make one region of all, or nothing if there are no such bridges.
/// The regions lie in `box`, and the bridges keep to it and to the cells that are `usable`.
std::optional<std::vector<Cell>> bridgesBetween(GridKind grid, std::span<const Region> regions, const CellBox& box,
                                                const std::function<bool(Cell)>& usable);

} // namespace hexwright::checks
