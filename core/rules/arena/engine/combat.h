#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

/// Pays for an attack from the turn's AP, rolls it and applies all that follows.
void attack(Game& game, int attacker, Hex at, CardIndex equipment = none, Reason why = Reason::Unstated);

/// Damage after armour, to the most wounded member. Returns whether a figure died or a hero went down.
bool hurt(Game& game, int unit, int amount, Reason why);

/// The whole unit, whatever its health.
void kill(Game& game, int unit, Reason why);

} // namespace hexwright::arena
