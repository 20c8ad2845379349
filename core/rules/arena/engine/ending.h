#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

/// After every action, spawn and effect. While abilities run or wait, it is put off.
void testEnding(Game& game);

/// The tests that only the end of a round can meet.
void testRoundEnd(Game& game);

/// Ends the game without a winner, unless it is over.
void stopAtLimit(Game& game);

/// A team, the wild side's 0 included, or every team that is still in.
void declareWinner(Game& game, std::optional<int> team);

} // namespace hexwright::arena
