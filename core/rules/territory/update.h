#pragma once

#include "rules/territory/game.h"

namespace hexwright::territory {

/// Occupation timers run, and then owned tiles spawn and produce.
void updateTiles(const Game& game);

} // namespace hexwright::territory
