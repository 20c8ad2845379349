#pragma once

#include "rules/arena/state.h"

namespace hexwright::arena {

BoardView viewOf(const State& state);
SeatView seatView(const State& state, int number);

/// Until the mark runs out; 0 if it never does.
int updatesLeft(const State& state, const Mark& mark);

} // namespace hexwright::arena
