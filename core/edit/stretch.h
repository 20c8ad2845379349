#pragma once

#include "edit/resize.h"

namespace hexwright {

/// Stretches all of `result.scenario` that has a place, by so many rings or rows, and lists what is lost of its tiles,
/// ways, lanes and areas. A piece that finds no room is left on a hex without a tile. False if no tile would be left.
[[nodiscard]] bool stretchMap(const Scenario& before, int grow, Side side, Resized& result, const Progress& progress);

} // namespace hexwright
