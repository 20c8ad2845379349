#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

/// Its `turnStart` abilities wait for finishAction().
void beginTurn(Game& game, int unit);
void endTurn(Game& game);

/// After an action: the abilities that wait, the end of the game, triggers, and the end of a turn whose unit cannot go
/// on.
void finishAction(Game& game);

/// Plays a seat's action, or logs why not and returns false.
bool perform(Game& game, const Action& action);

} // namespace hexwright::arena
