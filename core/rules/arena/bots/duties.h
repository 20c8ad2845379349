#pragma once

#include "rules/arena/bots/tactics.h"

namespace hexwright::arena {

// What an escort, a defence and the option orderGuard ask of a unit.

/// The lane along which a seat's unit is escorted, or null.
const Route* laneOf(const State& state, const Unit& unit);

/// A step towards the lane's end, round whatever stands on it.
UnitAction walkLane(const Tactics& tactics, const Route& lane);

/// A unit of that side that is still on its way along its lane, or null.
const Unit* wardOf(const State& state, int seat);

/// A step to a hex near the ward that is out of its way. Nothing on such a hex.
UnitAction keepBeside(const Tactics& tactics, const Unit& ward);

/// The wild unit on a lane that this one should stop first, or null.
const Unit* foremostOfWave(const Tactics& tactics);

/// Whether an order of its side would lose the guard that it needs, if the unit went there.
bool desertsOrder(const State& state, const Unit& unit, Hex to);

} // namespace hexwright::arena
