#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

/// Pays for an attack from the turn's AP, rolls it and applies all that follows.
void attack(Game& game, int attacker, Hex at, CardIndex equipment = none, Why why = Why::Unstated);

/// Damage after armour, to the most wounded member. Returns whether a figure died or a hero went down.
bool hurt(Game& game, int unit, int amount, Why why);

/// The whole unit, whatever its health.
void kill(Game& game, int unit, Why why);

} // namespace hexwright::arena
