#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

// These mark the triggers that something has met. `by` is the unit that their effects fall on, or `none`.
void noteRound(Game& game);
void noteHeroMoved(Game& game, int hero, Hex from);
void noteDestroyed(Game& game, int name, int by);
void noteKill(Game& game, CardIndex card, int by);

/// After an action: fires the marked triggers in their order, and those that they meet in turn, each at most once.
void fireTriggers(Game& game);

} // namespace hexwright::arena
