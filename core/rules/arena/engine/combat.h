#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

/// Rolls an attack and applies all that follows. It is paid from the turn's AP, unless an Effect is why it is made.
void attack(Game& game, int attacker, Hex at, CardIndex equipment = none, Reason why = Reason::Unstated);

} // namespace hexwright::arena
