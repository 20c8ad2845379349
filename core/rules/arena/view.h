#pragma once

#include "rules/arena/state.h"

namespace hexwright::arena {

BoardView viewOf(const State& state);

} // namespace hexwright::arena
