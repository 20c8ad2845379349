#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

/// Puts a unit on its origin's hex, hurting and pushing aside whoever stands there.
void spawnUnit(Game& game, const Unit& newcomer, const Origin& origin, Reason why);

/// Single figures, on or nearest to each of the hexes in turn, as far as the cap and the room allow.
void summon(Game& game, Unit newcomer, int figures, std::span<const Hex> near);

/// Wild figures, in swarms where their card swarms, as far as the cap and the room allow.
void spawnWild(Game& game, CardIndex card, int figures, const Origin& origin, Reason why);

} // namespace hexwright::arena
