#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

/// For `rounds` updates, or for good if that is 0. More HP and AP count at once.
void grantBonus(State& state, int unit, Stat stat, int amount, int rounds = 0);

/// Puts an equipment or item card in a hero's hands.
void equip(State& state, int hero, CardIndex card);

/// Grants the bonuses of the tempers at exactly the anger of the seat with that number.
void reachTempers(Game& game, int number);

/// The update's tick.
void expireBonuses(Game& game);

/// Takes back the unit's bonuses that would have run out.
void dropTimedBonuses(State& state, int unit);

} // namespace hexwright::arena
