#pragma once

#include "rules/arena/state.h"

namespace hexwright::arena {

BoardView viewOf(const State& state);
std::vector<Standing> standingsOf(const State& state);
TurnWords turnWordsOf(const State& state, std::optional<Cell> chosen);

} // namespace hexwright::arena
