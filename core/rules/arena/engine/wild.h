#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

/// One step or attack by the wild unit whose turn it is. Returns false if it has nothing more to do.
bool actWild(Game& game);

} // namespace hexwright::arena
