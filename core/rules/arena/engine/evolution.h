#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

/// Turns one figure into an egg: a lone critter in place, a swarm's most wounded member on a free neighbour.
/// Returns false if a swarm has none.
bool evolveFigure(Game& game, int unit, Reason why);

void evolveWild(Game& game, const EffectRule& effect);

void flipEggs(Game& game);
/// Straight after flipEggs().
void hatchEggs(Game& game);

} // namespace hexwright::arena
