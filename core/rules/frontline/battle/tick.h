#pragma once

#include "rules/frontline/battle/state.h"

namespace hexwright::frontline::battle {

/// Begins the next second if the last is over.
void beginSecond(BattleState& state);
/// Reveals both seats' orders, and plays one tick. It may end the second, and the game.
void resolveTick(BattleState& state, EventSink* sink);
/// `winner` is 0 for a draw.
void endBattle(BattleState& state, int winner, EventSink* sink);

} // namespace hexwright::frontline::battle
