#include "rules/arena/engine/board.h"

namespace hexwright::arena {
namespace {

void refreshFree(State& state, Hex hex)
{
    Place& place = state.places[hex];
    place.free = !place.solid && place.unit == none;
    if (hex != noHex)
        state.ground.free.set(state.cellOf(hex), place.free);
}

void refresh(State& state, Hex hex)
{
    Place& place = state.places[hex];
    place.solid = place.tileType == noTile || place.terrain == Terrain::Wall || place.spawner != none;
    refreshFree(state, hex);
    if (hex == noHex)
        return;
    const Cell cell = state.cellOf(hex);
    state.ground.open.set(cell, !place.solid);
    state.ground.difficult.set(cell, place.terrain == Terrain::Difficult);
    state.ground.traps.set(cell, place.terrain == Terrain::Trap);
    state.ground.treasure.set(cell, place.terrain == Terrain::Loot || place.terrain == Terrain::Concealed);
}

/// That it has come or gone.
void tellNeighboursOfSpawner(State& state, Hex hex)
{
    for (const Hex neighbour : state.graph().neighbours(hex)) {
        state.places[neighbour].spawnerDirections =
            directionsWhere(state, neighbour, [](const Place& place) { return place.spawner != none; });
    }
}

void seatUnit(State& state, Hex hex, int unit)
{
    state.places[hex].unit = unit;
    refreshFree(state, hex);
}

} // namespace

void setTile(State& state, Hex hex, TileTypeIndex type)
{
    Place& place = state.places[hex];
    place.tileType = type;
    place.terrain = terrainOf(state.definition->scenario.tileTypes, type);
    refresh(state, hex);
    if (state.round > 0 && !std::exchange(place.changed, true))
        state.changedTiles.push_back(hex);
}

int addUnit(State& state, Unit unit)
{
    const auto index = static_cast<int>(state.units.size());
    unit.id = state.nextUnitId++;
    unit.acted = state.stage > Stage::Initiative;
    restoreHealth(state, unit);
    seatUnit(state, unit.hex, index);
    if (unit.seat == wildSeat)
        state.wildFigures += unit.count;
    else
        state.playerUnits.push_back(index);
    if (unit.hero)
        state.seats[unit.seat].hero = index;
    state.units.push_back(unit);
    return index;
}

void relocateUnit(State& state, int unit, Hex to)
{
    seatUnit(state, std::exchange(state.units[unit].hex, to), none);
    seatUnit(state, to, unit);
}

void removeUnit(State& state, int unit)
{
    Unit& leaving = state.units[unit];
    seatUnit(state, std::exchange(leaving.hex, noHex), none);
    if (leaving.seat == wildSeat)
        state.wildFigures -= leaving.count;
    else
        std::erase(state.playerUnits, unit);
    if (leaving.hero)
        state.seats[leaving.seat].hero = none;
}

void removeWeakest(State& state, Unit& swarm)
{
    swarm.hp = {swarm.hp[1], swarm.hp[2], 0};
    --swarm.count;
    if (swarm.seat == wildSeat)
        --state.wildFigures;
}

void restoreHealth(const State& state, Unit& unit)
{
    for (int member = 0; member < largestSwarm; ++member)
        unit.hp[member] = member < unit.count ? maxHp(state, unit) : 0;
}

void compactUnits(State& state)
{
    // Whatever names a unit finds it again through the hex.
    for (int& unit : state.playerUnits)
        unit = state.units[unit].hex;
    std::erase_if(state.timedBonuses, [&](const TimedBonus& bonus) { return !state.units[bonus.unit].onBoard(); });
    for (TimedBonus& bonus : state.timedBonuses)
        bonus.unit = state.units[bonus.unit].hex;
    std::erase_if(state.units, [](const Unit& unit) { return !unit.onBoard(); });
    for (int index = 0; index < std::ssize(state.units); ++index) {
        const Unit& unit = state.units[index];
        state.places[unit.hex].unit = index;
        if (unit.hero)
            state.seats[unit.seat].hero = index;
    }
    for (TimedBonus& bonus : state.timedBonuses)
        bonus.unit = state.places[bonus.unit].unit;
    for (int& unit : state.playerUnits)
        unit = state.places[unit].unit;
}

void addSpawner(State& state, const Spawner& spawner)
{
    Place& place = state.places[spawner.origin.hex];
    place.spawner = static_cast<int>(state.spawners.size());
    refresh(state, spawner.origin.hex);
    tellNeighboursOfSpawner(state, spawner.origin.hex);
    state.spawners.push_back(spawner);
    state.breedersLeft += spawner.isBreeder() ? 1 : 0;
}

void removeSpawner(State& state, Spawner& spawner)
{
    Place& place = state.places[spawner.origin.hex];
    place.spawner = none;
    refresh(state, spawner.origin.hex);
    tellNeighboursOfSpawner(state, spawner.origin.hex);
    state.breedersLeft -= spawner.isBreeder() ? 1 : 0;
    spawner = {};
}

void addHolding(State& state, int seat, CardIndex card, int copies)
{
    const auto held = std::ranges::lower_bound(state.holdings, std::pair(seat, card), {}, &Holding::key);
    if (held == state.holdings.end() || held->key() != std::pair(seat, card))
        state.holdings.insert(held, {seat, card, copies});
    else if (held->copies + copies == 0)
        state.holdings.erase(held);
    else
        held->copies += copies;
}

} // namespace hexwright::arena
