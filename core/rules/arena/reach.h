#pragma once

#include "rules/arena/state.h"

namespace hexwright::arena {

/// The hexes on which the unit's `use` ability may fall if it is aimed at a hex, sorted. Where the dice would choose,
/// it has all that they could.
std::vector<Cell> reachOfUse(const State& state, const Unit& unit, int ability, Hex at);

} // namespace hexwright::arena
