#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

/// The wild unit whose turn it is uses the first ability that it can pay and aim. Returns false if it has none.
bool useWildAbility(Game& game);

} // namespace hexwright::arena
