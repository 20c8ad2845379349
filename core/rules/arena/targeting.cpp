#include "rules/arena/targeting.h"

namespace hexwright::arena {

bool isTaunted(const State& state, const Unit& attacker, int range)
{
    return std::ranges::any_of(everyoneNear(state, attacker.hex, range, true), [&](const Spot& other) {
        return auraOf(state, other).has(Trait::Taunts) && state.enemies(attacker.seat, seatOf(state, other)) &&
               occupantAt(state, hexOf(state, other)) == other &&
               reachRefusal(state, attacker, attacker.hex, other, range) == Refusal::None;
    });
}

bool isHeld(const State& state, const Unit& unit)
{
    return state.places[unit.hex].unit == state.turn.unit &&
           std::ranges::any_of(state.holders, [&](const Spot& holder) {
               return canBear(state, holder) && auraOf(state, holder).has(Trait::Holds) &&
                      state.enemies(unit.seat, seatOf(state, holder));
           });
}

} // namespace hexwright::arena
