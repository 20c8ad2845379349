#pragma once

#include "rules/territory/game.h"

namespace hexwright::territory {

/// The update, or one seat's march. A round's last march ends it.
void advanceRound(const Game& game);

/// On to the next seat's orders, or to the marches.
void endOrders(State& state);

} // namespace hexwright::territory
