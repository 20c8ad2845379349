#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

// A card's effects fall on `unit` or, if that is `none`, on every hero.

void playCard(Game& game, CardIndex card, int unit, Reason why);

/// `pile` is an index of Chance::piles. Returns false if it has no cards.
bool playFromPile(Game& game, int pile, int unit, Reason why);
bool playFromDeck(Game& game, DeckRole role, int unit);

} // namespace hexwright::arena
