#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

/// The rules' next step, while no seat is to act.
void advanceRound(Game& game);

} // namespace hexwright::arena
