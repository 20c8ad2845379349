#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

/// One step, paid from the turn's AP, onto a free hex or a partner. `quarry` is whom it walks towards.
void step(Game& game, int unit, Hex to, Reason why = Reason::Unstated, Actor quarry = {});

/// Throws a unit straight away from a hex, or pulls it closer if `hexes` is negative.
void throwUnit(Game& game, int unit, Hex awayFrom, int hexes);

/// A unit has appeared on its hex. Wild units that now have an enemy within laneSight leave their lanes for good.
void testLaneSight(State& state, int unit);

/// What a unit meets on the hex that it has come to: disruption, areas, Rad and the ground.
void arrive(Game& game, int unit, Hex from, bool forced);

} // namespace hexwright::arena
