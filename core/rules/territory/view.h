#pragma once

#include "rules/territory/state.h"

namespace hexwright::territory {

/// The tiles with their present owners, levels and details, a flag on each home base, and one token for all of a
/// seat's units on a hex.
BoardView viewOf(const State& state);

} // namespace hexwright::territory
