#pragma once

#include "rules/arena/state.h"

namespace hexwright::arena {

/// Every unit goes for its nearest enemy. It never spends Rad.
Action rushAction(const State& state, Random& random);

} // namespace hexwright::arena
