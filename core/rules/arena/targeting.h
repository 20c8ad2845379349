#pragma once

#include "rules/arena/queries.h"
#include "rules/arena/reasons.h"

namespace hexwright::arena {

// What traits make of attacks and steps.

/// Range, sight and hiding, for an attack that the unit would make from `from`.
inline Refusal reachRefusal(const State& state, const Unit& attacker, Hex from, const Spot& victim, int range)
{
    const Hex at = hexOf(state, victim);
    const int distance = state.graph().distance(from, at);
    if (distance == 1)
        return Refusal::None;
    if (distance == 0 || distance > range)
        return Refusal::OutOfRange;
    if (!attacker.aura.has(Trait::Lobs) && !lineIsClear(state, from, at))
        return Refusal::NoSight;
    return auraOf(state, victim).has(Trait::Hidden) && state.enemies(attacker.seat, seatOf(state, victim))
               ? Refusal::Hidden
               : Refusal::None;
}

/// Whether an enemy that taunts is in reach of an attack of that range.
bool isTaunted(const State& state, const Unit& attacker, int range);

/// All that can keep a unit from attacking a unit or a breeder, but for AP and sides.
inline Refusal attackRefusal(const State& state, const Unit& attacker, const Spot& victim, int range)
{
    if (const Refusal refusal = reachRefusal(state, attacker, attacker.hex, victim, range); refusal != Refusal::None)
        return refusal;
    if (!state.anyoneCan(Trait::Taunts))
        return Refusal::None;
    const bool taunts = auraOf(state, victim).has(Trait::Taunts) && state.enemies(attacker.seat, seatOf(state, victim));
    return !taunts && isTaunted(state, attacker, range) ? Refusal::Taunted : Refusal::None;
}

inline bool mayAttack(const Unit& unit)
{
    return !unit.aura.has(Trait::Disarmed) && !unit.aura.has(Trait::Stunned);
}

/// Whether it has stepped next to an enemy that holds, in this turn.
bool isHeld(const State& state, const Unit& unit);

inline Refusal stepRefusal(const State& state, const Unit& unit)
{
    if (unit.aura.has(Trait::Rooted))
        return Refusal::Rooted;
    return !state.holders.empty() && isHeld(state, unit) ? Refusal::Held : Refusal::None;
}

} // namespace hexwright::arena
