#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

void beginTurn(State& state, int unit);

/// After an action: the end of the game, triggers, and the end of a turn whose unit cannot go on.
void finishAction(Game& game);

/// Plays a seat's action, or logs why not and returns false.
bool perform(Game& game, const Action& action);

} // namespace hexwright::arena
