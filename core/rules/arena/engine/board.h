#pragma once

#include "rules/arena/engine/game.h"

namespace hexwright::arena {

// Bookkeeping that keeps places, units and spawners in step. No rule is applied here.

void setTile(State& state, Hex hex, TileTypeIndex type);

/// A new, youngest unit at full health. Its hex must hold no other. Returns its index.
int addUnit(State& state, const Unit& newcomer);
void relocateUnit(State& state, int unit, Hex to);
void exchangeUnits(State& state, int unit, int other);
/// It leaves its lane.
void changeSeat(State& state, int index, int seat);
void removeUnit(State& state, int unit);
/// Takes off the swarm's most wounded member, which is not its last.
void removeWeakest(State& state, Unit& swarm);
void restoreHealth(Unit& unit);
/// Frees the slots of units that have left. Indexes change, so this is for the end of a round.
void compactUnits(State& state);

void addSpawner(State& state, const Spawner& spawner);
void removeSpawner(State& state, Spawner& spawner);

void addRad(State& state, int seat, int amount);
void addHolding(State& state, int seat, CardIndex card, int copies);

} // namespace hexwright::arena
