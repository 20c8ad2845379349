#pragma once

#include "rules/arena/actions.h"

namespace hexwright::arena {

// What a person at the board is told.

ActionInfo infoOf(const State& state, const Action& action);

/// Why the action that a click on `at` most likely meant is refused.
Message explainClick(const State& state, Cell by, Cell at);

/// Plays the wild unit's next turn on a copy of the game.
std::optional<Intent> intentOf(State state, Chance chance, Cell cell);

} // namespace hexwright::arena
