#include "rules/arena/bearers.h"

namespace hexwright::arena {

Spot bearerWithId(const State& state, BearerId id)
{
    if (id <= firstBreederId)
        return state.spawners[firstBreederId - id].isBreeder() ? breederSpot(state, firstBreederId - id) : Spot{};
    const int unit = id < 0 ? state.seats[-id].hero : state.unitWithId(id);
    return unit != none && state.units[unit].onBoard() ? unitSpot(unit) : Spot{};
}

void sortByAge(const State& state, Spots& spots)
{
    std::sort(spots.begin(), spots.end(),
              [&](const Spot& a, const Spot& b) { return ageOf(state, a) < ageOf(state, b); });
}

Spots everyoneNear(const State& state, Hex centre, int radius, bool withBreeders)
{
    Spots found;
    const auto addBreeder = [&](int spawner) {
        if (withBreeders && spawner != none && state.spawners[spawner].isBreeder())
            found.push_back(breederSpot(state, spawner));
    };
    if (hexesAreFewer(radius, std::ssize(state.units) + (withBreeders ? std::ssize(state.spawners) : 0))) {
        state.graph().forEachNear(centre, radius, [&](Hex hex) {
            if (state.places[hex].unit != none)
                found.push_back(unitSpot(state.places[hex].unit));
            addBreeder(state.places[hex].spawner);
        });
        sortByAge(state, found);
        return found;
    }

    const auto isNear = [radius, distanceTo = state.graph().distancesFrom(centre)](Hex hex) {
        return distanceTo(hex) <= radius && hex != noHex;
    };
    for (int index = 0; const Unit& unit : state.units) {
        if (isNear(unit.hex))
            found.push_back(unitSpot(index));
        ++index;
    }
    const std::size_t units = found.size();
    for (int index = 0; withBreeders && index < std::ssize(state.spawners); ++index)
        addBreeder(isNear(state.spawners[index].origin.hex) ? index : none);
    if (found.size() > units)
        sortByAge(state, found);
    return found;
}

} // namespace hexwright::arena
