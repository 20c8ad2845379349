#pragma once

#include "rules/arena/state.h"

namespace hexwright::arena {

/// Earns Rad, orders units and guards the orders, buys, evolves, and then goes for the scenario's goal.
Action builderAction(const State& state, Random& random);

/// Every unit goes for its nearest enemy. It never spends Rad.
Action rushAction(const State& state, Random& random);

} // namespace hexwright::arena
