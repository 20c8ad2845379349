#pragma once

#include "rules/arena/state.h"

namespace hexwright::arena {

BoardView viewOf(const State& state);
SeatView seatView(const State& state, int number);

} // namespace hexwright::arena
