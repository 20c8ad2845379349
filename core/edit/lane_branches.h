#pragma once

#include "grid/symmetry.h"

namespace hexwright {

/// The cells of a lane whose course covered `oldCourse` and now covers `course`; both are sorted. Its other `hexes`
/// stay, and a branch that the course has left is led on to it. Only a ragged edge goes with its stretch of the course.
std::vector<Cell> withBranches(const std::vector<Cell>& hexes, const std::vector<Cell>& oldCourse,
                               const std::vector<Cell>& course, const Symmetry& symmetry, GridKind grid);

} // namespace hexwright
