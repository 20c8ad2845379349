#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

/// Effects fall on `unit` or, if that is `none`, on every hero.
void applyEffects(Game& game, std::span<const EffectRule> effects, int unit);

void playCard(Game& game, CardIndex card, int unit, Reason why);

/// Returns false if the scenario has no such deck.
bool playFromDeck(Game& game, DeckRole role, int unit);

} // namespace hexwright::arena
