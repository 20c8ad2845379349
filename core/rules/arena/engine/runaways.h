#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

// Where abilities and cards feed one another without end, the game stops. Each of these throws an Error that names
// them.

constexpr int mostFiringsInAnAction = 1000;
constexpr int mostDelayedEffects = 1000;
constexpr int mostActionsWithAbilities = 200;

/// Adds an ability or a card to those of this action.
void noteFiring(Game& game, Firing firing);

void addDelayed(Game& game, const DelayedEffect& delayed);

/// After an action of a turn in which an ability has fired.
void checkTurnLength(const State& state);

} // namespace hexwright::arena
