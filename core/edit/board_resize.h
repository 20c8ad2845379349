#pragma once

#include "edit/resize.h"

namespace hexwright {

/// What resized() does for a size. The board keeps its first corner, and what is on it keeps its place in proportion.
/// A staircase stays one, and ranks of pieces keep to their edges and grow and shrink with the width.
/// A board that stretches keeps its SideSymmetry, and its pieces make way for each other.
Resized resizedBoard(const Scenario& scenario, BoardSize size, const Progress& progress);

} // namespace hexwright
