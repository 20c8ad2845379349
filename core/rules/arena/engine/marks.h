#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

// Statuses, counters, and units that a seat has borrowed.

/// The one that is there, or a new one. It is valid until the marks next change.
Mark& markOf(State& state, BearerId bearer, Mark::Kind kind, int subject);

/// For `rounds` updates, or until it is cured if that is 0.
void giveStatus(Game& game, const Spot& somebody, CardIndex status, int rounds);
/// With `none`, of every status.
void cure(Game& game, const Spot& somebody, CardIndex status);
/// Without a word, for a hero that leaves the board.
void dropStatuses(State& state, BearerId bearer);

void countFor(Game& game, const Spot& somebody, int counter, int amount);
void countForGame(Game& game, const Cause& cause, int counter, int amount);

/// For `rounds` updates, or for good if that is 0.
void takeControl(Game& game, int unit, int seat, int rounds);
/// What splits off a borrowed swarm goes back with it.
void shareLoan(State& state, BearerId swarm, BearerId part);
/// Returns false if the unit is not borrowed. One whose own seat has gone out leaves the board.
bool giveBack(Game& game, int unit);

/// The update's tick.
void expireMarks(Game& game);
/// At the end of a round, once the units are compacted.
void forgetMarksOfTheGone(State& state);

} // namespace hexwright::arena
