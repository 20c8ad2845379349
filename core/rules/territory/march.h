#pragma once

#include "rules/territory/game.h"

namespace hexwright::territory {

/// The garrisons of a seat's tiles with paths set out, and all its travelling units move, fight and claim.
void march(const Game& game, int seat);

} // namespace hexwright::territory
