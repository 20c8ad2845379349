#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

/// One step, paid from the turn's AP, onto a free hex or a partner. `quarry` is whom it walks towards.
void step(Game& game, int unit, Hex to, Reason why = Reason::Unstated, Actor quarry = {});

/// Throws a unit straight away from a hex, or pulls it closer if `hexes` is negative. Returns whether something
/// stopped it short.
bool throwUnit(Game& game, int unit, Hex awayFrom, int hexes, Reason why);

/// Onto a free hex, whatever lies between.
void jump(Game& game, int unit, Hex to);

/// Unless `unit` is `none`, or either is steady or stands on a spawner.
void swapUnits(Game& game, int unit, int other);

/// A unit has appeared on its hex. Wild units that now have an enemy within laneSight leave their lanes for good.
void testLaneSight(State& state, int unit);

/// What a unit meets on the hex that it has come to: disruption, areas, Rad, the ground, and then `enter` abilities.
void meetHex(Game& game, int unit, Hex from, bool forced);

} // namespace hexwright::arena
