#include "rules/arena/engine/board.h"

#include "rules/arena/engine/auras.h"

namespace hexwright::arena {
namespace {

void refresh(State& state, Hex hex)
{
    Place& place = state.places[hex];
    const TileBehaviour& tile = state.tileAt(hex);
    place.solid = tile.blocksWalking || place.spawner != none;
    const bool blocksSight = tile.blocksSight || place.spawner != none;
    if (place.blocksSight != blocksSight)
        state.sharedWays.forget();
    place.blocksSight = blocksSight;
    place.moveCost = tile.moveCost;
    place.harmful = tile.harmful || state.definition->appraisal.hurts(place.tileType);
    place.free = !place.solid && place.unit == none;
    if (hex == noHex)
        return;
    stir(state, hex);
    state.sharedWays.noteChange(hex);
    const Cell cell = state.cellOf(hex);
    state.ground.free.set(cell, place.free);
    state.ground.open.set(cell, !place.solid);
    state.ground.slow.set(cell, tile.moveCost > 1);
    state.ground.harmful.set(cell, place.harmful);
    state.ground.treasure.set(cell, tile.givesRad || (tile.drawsFrom && !tile.harmful));
    state.ground.fitsWindows = state.ground.fitsWindows && tile.moveCost <= 2;
}

/// That it has come or gone.
void tellNeighboursOfSpawner(State& state, Hex hex)
{
    for (const Hex neighbour : state.graph().neighbours(hex)) {
        state.places[neighbour].spawnerDirections =
            directionsWhere(state, neighbour, [](const Place& place) { return place.spawner != none; });
    }
}

void occupy(State& state, Hex hex, int unit, std::uint8_t seat)
{
    Place& place = state.places[hex];
    place.unit = unit;
    place.seat = seat;
    place.free = false;
    state.ground.free.set(state.cellOf(hex), false);
    state.sharedWays.noteChange(hex);
    stir(state, hex);
}

void vacate(State& state, Hex hex)
{
    Place& place = state.places[hex];
    place.unit = none;
    place.seat = Place::nobody;
    place.free = !place.solid;
    state.ground.free.set(state.cellOf(hex), place.free);
    state.sharedWays.noteChange(hex);
    stir(state, hex);
}

} // namespace

void setTile(State& state, Hex hex, TileTypeIndex type)
{
    Place& place = state.places[hex];
    place.tileType = type;
    refresh(state, hex);
    if (state.round > 0 && !place.changed) {
        place.changed = true;
        state.changedTiles.push_back(hex);
    }
}

int addUnit(State& state, const Unit& newcomer)
{
    const auto index = static_cast<int>(state.units.size());
    Unit& unit = state.units.emplace_back(newcomer);
    unit.id = state.nextUnitId++;
    unit.acted = unit.acted || state.stage > Stage::Initiative;
    refreshProfile(state, unit);
    restoreHealth(unit);
    occupy(state, unit.hex, index, unit.seat);
    if (unit.seat == wildSeat)
        state.wildFigures += unit.count;
    else
        state.playerUnits.push_back(index);
    if (unit.hero)
        state.seats[unit.seat].hero = index;
    return index;
}

void relocateUnit(State& state, int unit, Hex to)
{
    vacate(state, std::exchange(state.units[unit].hex, to));
    occupy(state, to, unit, state.units[unit].seat);
}

void exchangeUnits(State& state, int unit, int other)
{
    std::swap(state.units[unit].hex, state.units[other].hex);
    for (const int each : {unit, other})
        occupy(state, state.units[each].hex, each, state.units[each].seat);
}

void changeSeat(State& state, int index, int seat)
{
    Unit& unit = state.units[index];
    if (unit.seat == wildSeat)
        state.wildFigures -= unit.count;
    else
        std::erase(state.playerUnits, index);
    unit.seat = static_cast<std::uint8_t>(seat);
    unit.route = none;
    if (seat == wildSeat)
        state.wildFigures += unit.count;
    else
        state.playerUnits.insert(std::ranges::lower_bound(state.playerUnits, index), index);
    occupy(state, unit.hex, index, unit.seat);
    refreshProfile(state, unit);
}

void removeUnit(State& state, int unit)
{
    Unit& leaving = state.units[unit];
    leaving.lastHex = std::exchange(leaving.hex, noHex);
    vacate(state, leaving.lastHex);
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
    swarm.summoned = std::min(swarm.summoned, swarm.count);
    stirReadings(state, swarm.hex);
    if (swarm.seat == wildSeat)
        --state.wildFigures;
}

void restoreHealth(Unit& unit)
{
    for (int member = 0; member < largestSwarm; ++member)
        unit.hp[member] = member < unit.count ? unit.profile.maxHp : 0;
}

void compactUnits(State& state)
{
    // Whatever names a unit finds it again through the hex.
    for (int& unit : state.playerUnits)
        unit = state.units[unit].hex;

    std::erase_if(state.units, [](const Unit& unit) { return !unit.onBoard(); });
    for (int index = 0; index < std::ssize(state.units); ++index) {
        const Unit& unit = state.units[index];
        state.places[unit.hex].unit = index;
        if (unit.hero)
            state.seats[unit.seat].hero = index;
    }

    for (int& unit : state.playerUnits)
        unit = state.places[unit].unit;
}

void addSpawner(State& state, const Spawner& spawner)
{
    Place& place = state.places[spawner.origin.hex];
    place.spawner = static_cast<int>(state.spawners.size());
    refresh(state, spawner.origin.hex);
    tellNeighboursOfSpawner(state, spawner.origin.hex);
    state.spawners.emplace_back(spawner).nextUnitId = state.nextUnitId;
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

void addRad(State& state, int seat, int amount)
{
    addBounded(state.seats[seat].rad, amount);
    if (amount != 0)
        stirAll(state);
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
