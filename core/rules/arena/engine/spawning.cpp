#include "rules/arena/engine/spawning.h"

#include "grid/pathfinder.h"
#include "rules/arena/engine/board.h"
#include "rules/arena/engine/combat.h"
#include "rules/arena/engine/ending.h"
#include "rules/arena/engine/movement.h"
#include "rules/arena/engine/spawners.h"

namespace hexwright::arena {
namespace {

Hex firstFreeClockwise(const State& state, const Origin& origin)
{
    for (int turn = 0; turn < 6; ++turn) {
        if (const Hex hex = state.graph().neighbours(origin.hex)[(origin.facing + turn) % 6]; state.places[hex].free)
            return hex;
    }
    return noHex;
}

/// By the walk past units and spawners, so that a wave lands behind a wall only if it has no room on its own side.
Hex nearestFreeHex(Game& game, Hex from)
{
    const State& state = game.state;
    Pathfinder& paths = Pathfinder::local();
    const auto isFree = [&](Hex hex) { return state.places[hex].free; };
    Way way = paths.find(
        state.graph(), from, Pathfinder::anyCost, [&](Hex hex) { return !state.tileAt(hex).blocksWalking; }, isFree);
    if (!way)
        way = paths.find(state.graph(), from, Pathfinder::anyCost, [](Hex hex) { return hex != noHex; }, isFree);
    BestOf<Hex> nearest(game.chance.dice);
    if (way) {
        paths.forEachAt(way.cost, [&](Hex hex) {
            if (isFree(hex))
                nearest.offer(hex);
        });
    }
    return nearest.item().value_or(noHex);
}

/// Returns the occupant if it survived and was pushed, else `none`.
int makeRoom(Game& game, const Unit& newcomer, const Origin& origin)
{
    State& state = game.state;
    const int occupant = state.places[origin.hex].unit;
    if (occupant == none)
        return none;
    hurt(game, occupant, state.units[occupant].egg ? 1 : state.cardOf(newcomer).spawnDamage, Reason::SpawnedOn);
    if (!state.units[occupant].onBoard())
        return none;

    const Hex aside = firstFreeClockwise(state, origin);
    if (aside == noHex) {
        kill(game, occupant, Reason::BoxedIn);
        return none;
    }
    relocateUnit(state, occupant, aside);
    game.log(EventType::Push, state.units[occupant],
             {.why = Reason::SpawnedOn, .from = origin.hex, .object = actorOf(newcomer)});
    return occupant;
}

/// Returns false if the unit found no hex.
bool land(Game& game, Unit newcomer, Origin origin, Reason why, bool onOrigin)
{
    State& state = game.state;
    if (!onOrigin || state.tileAt(origin.hex).blocksWalking)
        origin.hex = nearestFreeHex(game, origin.hex);
    if (origin.hex == noHex)
        return false;

    const int pushed = makeRoom(game, newcomer, origin);
    // An order can land on its own payer's hero, and take the seat out.
    if (newcomer.seat == wildSeat || !state.seats[newcomer.seat].out) {
        newcomer.hex = origin.hex;
        const int unit = addUnit(state, newcomer);
        testLaneSight(state, unit);
        game.log(EventType::Spawn, state.units[unit], {.why = why, .amount = newcomer.count, .detail = origin.piece});
    }
    if (pushed == none)
        testDisruptionAround(game, origin.hex);
    else
        arrive(game, pushed, origin.hex, true);
    testEnding(game);
    return true;
}

void logFailure(Game& game, CardIndex card, int figures, const Origin& origin, Reason why)
{
    game.log(EventType::SpawnFailed, {.why = why, .at = origin.hex, .subject = cardActor(card), .amount = figures});
}

} // namespace

void spawnUnit(Game& game, Unit newcomer, const Origin& origin, Reason why)
{
    if (!land(game, newcomer, origin, why, true))
        logFailure(game, newcomer.card, 1, origin, Reason::NoRoom);
}

void spawnWild(Game& game, CardIndex card, int figures, const Origin& origin, Reason why)
{
    const State& state = game.state;
    const int unitSize = state.card(card).swarm ? largestSwarm : 1;
    int overCap = 0;
    for (bool first = true; figures > 0 && !game.over();) {
        const int count = std::min(figures, unitSize);
        if (state.wildFigures + count > state.settings().wildCap) {
            // No full unit fits now, but a smaller last one still may.
            const int refused = std::max(figures - figures % unitSize, count);
            overCap += refused;
            figures -= refused;
        } else if (land(game, {.card = card, .count = static_cast<std::uint8_t>(count), .route = origin.route}, origin,
                        why, first)) {
            figures -= count;
            first = false;
        } else {
            logFailure(game, card, std::exchange(figures, 0), origin, Reason::NoRoom);
        }
    }
    if (overCap > 0)
        logFailure(game, card, overCap, origin, Reason::WildCap);
}

} // namespace hexwright::arena
