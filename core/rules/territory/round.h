#pragma once

#include "rules/territory/game.h"

namespace hexwright::territory {

/// The update, or one seat's march. A round's last march ends it.
void advanceRound(const Game& game);

/// On to the next seat's orders, or to the marches.
void endOrders(State& state);

/// Occupation timers run, and then owned tiles spawn and produce.
void updateTiles(const Game& game);

/// An owned tile spends its stockpile on the next level, if that is enough and there is one.
bool riseIfPaidFor(const Game& game, Hex hex);
/// The garrisons of a seat's tiles with paths set out, and all its travelling units move, fight and claim.
void march(const Game& game, int seat);

} // namespace hexwright::territory
