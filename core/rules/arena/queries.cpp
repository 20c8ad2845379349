#include "rules/arena/queries.h"

namespace hexwright::arena {

bool lineIsClear(const State& state, Hex from, Hex to)
{
    const auto blocks = [&](Cell cell) {
        const Place& place = state.places[state.graph().hexAt(cell)];
        return place.solid && place.tileType != noTile;
    };
    return !firstInTheWay(state.cellOf(from), state.cellOf(to), blocks);
}

int copiesHeld(const State& state, int seat, CardIndex card)
{
    const auto held = std::ranges::lower_bound(state.holdings, std::pair(seat, card), {}, &Holding::key);
    return held != state.holdings.end() && held->key() == std::pair(seat, card) ? held->copies : 0;
}

bool hasReadyUnit(const State& state, int seat)
{
    return std::ranges::any_of(state.playerUnits, [&](int index) {
        const Unit& unit = state.units[index];
        return unit.seat == seat && unit.able() && !unit.hero && !unit.acted;
    });
}

} // namespace hexwright::arena
