#pragma once

#include "edit/patch.h"

namespace hexwright {

// `lane` is an index into the scenario's lanes.

/// The lanes that run through a cell.
std::vector<int> lanesAt(const ScenarioBody& scenario, Cell cell);

/// Adds those of `cells` that can be walked on. With the index after the last lane it begins a new one, called `stem`
/// or a free name like it. `turnAxis` makes the lane's axis that of its longer side.
Patch extendLane(std::string scenario, int lane, std::vector<Cell> cells, std::string stem, bool turnAxis);

/// Takes the cells out of every lane. A lane that loses its last one is deleted.
Patch eraseLaneCells(std::string scenario, const std::vector<Cell>& cells);

/// Waves, breeders and effects follow.
Patch renameLane(std::string scenario, int lane, std::string name);

/// Whatever followed it hunts freely again.
Patch deleteLane(std::string scenario, int lane);

} // namespace hexwright
