#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

/// A hero has reached 0 HP. By the recovery option, it waits for an ally, leaves to return, or takes its seat out.
/// `note` is as for a figure's death.
void downHero(Game& game, int hero, EventFields note);

/// Every team, for the wild side's 0 or for none.
void putTeamOut(Game& game, std::optional<int> team);

void revive(Game& game, int rescuer, Hex at);

/// Brings the seat's hero back to its start, if it is due. Returns whether it was.
bool respawnIfDue(Game& game, int seat);

/// At the end of a round, for heroes whose team-mates came too late.
void giveUpDownedHeroes(Game& game);

} // namespace hexwright::arena
