#pragma once

#include "edit/patch.h"
#include "grid/symmetry.h"

namespace hexwright {

// `area` is an index into the scenario's areas.

/// Adds those of `cells` that have a tile. With the index after the last area it begins a new one, called `stem` or a
/// free name like it. A symmetry's copies go into the area's twins, or into the area itself where it has none.
Patch paintArea(std::string scenario, int area, std::vector<Cell> cells, std::string stem, Symmetry symmetry);

/// Takes the cells out of the area and its twins. One that loses its last cell is deleted.
Patch trimArea(std::string scenario, int area, std::vector<Cell> cells, Symmetry symmetry);

} // namespace hexwright
