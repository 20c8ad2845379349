#include "rules/arena/engine/spawning.h"

#include "grid/pathfinder.h"
#include "rules/arena/engine/abilities.h"
#include "rules/arena/engine/board.h"
#include "rules/arena/engine/ending.h"
#include "rules/arena/engine/harm.h"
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

/// The free hexes that were nearest to a hex, when that was last looked into.
using Ring = boost::container::small_vector<Hex, 12>;

/// By the walk past units and spawners, so that a wave lands behind a wall only if it has no room on its own side.
Ring nearestFreeHexes(const State& state, Hex from)
{
    Pathfinder& paths = Pathfinder::local();
    const auto isFree = [&](Hex hex) { return state.places[hex].free; };
    Way way = paths.find(
        state.graph(), from, Pathfinder::anyCost, [&](Hex hex) { return !state.tileAt(hex).blocksWalking; }, isFree);
    if (!way)
        way = paths.find(state.graph(), from, Pathfinder::anyCost, [](Hex hex) { return hex != noHex; }, isFree);
    Ring ring;
    if (way) {
        paths.forEachAt(way.cost, [&](Hex hex) {
            if (isFree(hex))
                ring.push_back(hex);
        });
    }
    return ring;
}

/// The units of a wave share a ring and fill it, unless an ability may have made room nearer by.
Hex takeNearestFreeHex(Game& game, Hex from, Ring& ring)
{
    if (ring.empty() || !game.fired.empty())
        ring = nearestFreeHexes(game.state, from);
    if (ring.empty())
        return noHex;
    BestOf<std::size_t> lot(game.chance.dice);
    for (std::size_t place = 0; place < ring.size(); ++place)
        lot.offer(place);
    const auto drawn = ring.begin() + static_cast<std::ptrdiff_t>(lot.item().value_or(0));
    const Hex hex = *drawn;
    ring.erase(drawn);
    return hex;
}

Hex nearestFreeHex(Game& game, Hex from)
{
    Ring ring;
    return takeNearestFreeHex(game, from, ring);
}

/// Returns the occupant if it survived and was pushed, else `none`.
int makeRoom(Game& game, const Unit& newcomer, const Origin& origin)
{
    State& state = game.state;
    const int struck = state.places[origin.hex].unit;
    if (struck == none)
        return none;
    const Blow blow{
        state.units[struck].egg ? 1 : state.cardOf(newcomer).spawnDamage, Reason::SpawnedOn, {}, actorOf(newcomer)};
    hurt(game, unitSpot(struck), blow);
    // An ability may have warded off the blow, or put another there.
    const int occupant = state.places[origin.hex].unit;
    if (occupant == none)
        return none;
    if (state.units[occupant].egg) {
        kill(game, unitSpot(occupant), blow);
        return none;
    }
    const Hex aside = firstFreeClockwise(state, origin);
    if (aside == noHex) {
        kill(game, unitSpot(occupant), {0, Reason::BoxedIn, {}, blow.dealer});
        return none;
    }
    relocateUnit(state, occupant, aside);
    game.log(EventType::Push, state.units[occupant],
             {.why = Reason::SpawnedOn, .from = origin.hex, .object = actorOf(newcomer)});
    return occupant;
}

void putOnBoard(Game& game, Unit newcomer, const Origin& origin, Reason why)
{
    newcomer.hex = origin.hex;
    const int unit = addUnit(game.state, newcomer);
    testLaneSight(game.state, unit);
    game.log(EventType::Spawn, game.state.units[unit],
             {.why = why,
              .amount = newcomer.count,
              .detail = origin.piece,
              .wave = why == Reason::Summoned ? 0 : newcomer.wave});
    announce(game, {Occasion::Arrive, unitSpot(unit)});
}

void takeHex(Game& game, const Unit& newcomer, const Origin& origin, Reason why)
{
    const Hold hold(game);
    const int pushed = makeRoom(game, newcomer, origin);
    // An order can land on its own payer's hero, and take the seat out.
    if (takesNewUnits(game.state, newcomer.seat) && !game.over())
        putOnBoard(game, newcomer, origin, why);
    if (pushed == none)
        testDisruptionAround(game, origin.hex);
    else
        meetHex(game, pushed, origin.hex, true);
}

/// Returns false if the unit found no hex.
bool land(Game& game, const Unit& newcomer, Origin origin, Reason why, bool onOrigin, Ring& ring)
{
    State& state = game.state;
    if (!onOrigin || state.tileAt(origin.hex).blocksWalking)
        origin.hex = takeNearestFreeHex(game, origin.hex, ring);
    if (origin.hex == noHex)
        return false;

    if (why == Reason::Wave)
        game.beginAction();
    takeHex(game, newcomer, origin, why);
    settle(game);
    testEnding(game);
    return true;
}

int summonedFigures(const State& state, int seat)
{
    int figures = 0;
    for (const int unit : state.playerUnits)
        figures += state.units[unit].seat == seat ? state.units[unit].summoned : 0;
    return figures;
}

void logFailure(Game& game, CardIndex card, int figures, const Origin& origin, Reason why)
{
    game.log(EventType::SpawnFailed, {.why = why, .at = origin.hex, .subject = cardActor(card), .amount = figures});
}

} // namespace

void spawnUnit(Game& game, const Unit& newcomer, const Origin& origin, Reason why)
{
    if (Ring ring; !land(game, newcomer, origin, why, true, ring))
        logFailure(game, newcomer.card, 1, origin, Reason::NoRoom);
}

void summon(Game& game, Unit newcomer, int figures, std::span<const Hex> near)
{
    const State& state = game.state;
    if (!takesNewUnits(state, newcomer.seat))
        return;
    newcomer.acted = true;
    newcomer.summoned = 1;
    const int room = state.settings().wildCap -
                     (newcomer.seat == wildSeat ? state.wildFigures : summonedFigures(state, newcomer.seat));
    for (int placed = 0; placed < figures; ++placed) {
        const Hex wanted = near[placed % near.size()];
        const Hex hex = placed >= room || state.places[wanted].free ? wanted : nearestFreeHex(game, wanted);
        if (placed >= room || hex == noHex) {
            game.log(EventType::SpawnFailed, {.why = hex == noHex ? Reason::NoRoom : Reason::WildCap,
                                              .at = wanted,
                                              .subject = actorOf(newcomer),
                                              .amount = figures - placed});
            return;
        }
        putOnBoard(game, newcomer, {hex}, Reason::Summoned);
        testDisruptionAround(game, hex);
    }
}

void spawnWild(Game& game, CardIndex card, int figures, const Origin& origin, Reason why)
{
    const State& state = game.state;
    const int unitSize = state.card(card).swarm ? largestSwarm : 1;
    const int wave = why == Reason::Breeder ? 0 : state.round;
    int overCap = 0;
    Ring ring;
    for (bool first = true; figures > 0 && !game.over();) {
        const int count = std::min(figures, unitSize);
        if (state.wildFigures + count > state.settings().wildCap) {
            // No full unit fits now, but a smaller last one still may.
            const int refused = std::max(figures - figures % unitSize, count);
            overCap += refused;
            figures -= refused;
        } else if (land(game,
                        {.card = card, .count = static_cast<std::uint8_t>(count), .route = origin.route, .wave = wave},
                        origin, why, first, ring)) {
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
