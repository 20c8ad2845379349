#pragma once

#include "rules/territory/game.h"

namespace hexwright::territory {

/// One column's round: it moves, fights, claims and delivers. Returns a bit for each seat whose columns it has fought.
std::uint32_t advance(const Game& game, int seat, Column& column);

} // namespace hexwright::territory
