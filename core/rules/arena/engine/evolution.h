#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

/// Turns one figure into an egg: a lone critter in place, a swarm's most wounded member on a free neighbour.
/// Returns false if a swarm has none.
bool evolveFigure(Game& game, int unit, Reason why);

/// An effect that needs nobody falls on the wild critters.
void evolveByEffect(Game& game, const EffectRule& effect, const Spots& recipients);

/// At once and at full health. A unit becomes only a figure's card, a breeder only a breeder's, and an egg none.
void transform(Game& game, const Spot& somebody, CardIndex card);

void flipEggs(Game& game);
/// Straight after flipEggs().
void hatchEggs(Game& game);

} // namespace hexwright::arena
