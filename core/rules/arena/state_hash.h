#pragma once

#include "rules/arena/state.h"

namespace hexwright::arena {

/// Names hexes by their coordinates, so that a tile painted far from the game does not change it.
std::uint64_t hashOf(const State& state, const Chance& chance);

} // namespace hexwright::arena
