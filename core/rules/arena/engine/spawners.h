#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

void testDisruption(Game& game, Spawner& spawner);
/// For the spawners on and next to a hex where a unit has come, gone or changed.
void testDisruptionAround(Game& game, Hex hex);

/// Takes the AP and the Rad.
void placeOrder(Game& game, int hero, Hex at, CardIndex card);
/// Leaves a synthesizer idle, and a breeder wild on its first side.
void endOrder(State& state, Spawner& spawner);

void flipSpawners(Game& game);
/// Spawns what a finished spawner has made.
void deliver(Game& game, int spawner);

void createBreeder(Game& game, CardIndex card, const Origin& origin);

} // namespace hexwright::arena
