#pragma once

#include "rules/territory/state.h"

namespace hexwright::territory {

/// The tiles with their present owners, levels, details and signs, the paths, the garrisons,
/// and one token for all of a seat's travelling units on a hex.
BoardView viewOf(const State& state);

std::vector<Cell> cellsOf(const State& state, const Route& route);

} // namespace hexwright::territory
