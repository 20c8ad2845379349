#include "rules/arena/engine/movement.h"

#include "rules/arena/engine/abilities.h"
#include "rules/arena/engine/auras.h"
#include "rules/arena/engine/board.h"
#include "rules/arena/engine/cards.h"
#include "rules/arena/engine/harm.h"
#include "rules/arena/engine/spawners.h"
#include "rules/arena/engine/triggers.h"

namespace hexwright::arena {
namespace {

void merge(Game& game, int mover, Hex to)
{
    State& state = game.state;
    const int partner = state.places[to].unit;
    const Unit joined = state.units[partner];
    Unit& swarm = state.units[mover];
    const Hex from = swarm.hex;
    game.log(EventType::Merge, {.at = to,
                                .from = from,
                                .subject = actorOf(swarm),
                                .object = actorOf(joined),
                                .amount = swarm.count + joined.count});

    removeUnit(state, partner);
    relocateUnit(state, mover, to);
    swarm.count += joined.count;
    swarm.summoned += joined.summoned;
    swarm.piece = swarm.piece == none ? joined.piece : swarm.piece;
    if (swarm.seat == wildSeat)
        state.wildFigures += joined.count;
    for (const int name : joined.names) {
        if (const auto vacancy = std::ranges::search_n(swarm.names, 1, none))
            vacancy.front() = name;
    }
    restoreHealth(swarm);
    refreshAuras(state);
    // A swarm that loses members as it goes could otherwise merge its way across the map.
    if (++state.turn.refills < largestSwarm)
        state.turn.ap = swarm.profile.ap;
    testLaneSight(state, mover);
    testDisruptionAround(game, from);
    announce(game, {Occasion::Enter, unitSpot(mover)});
}

void takeRad(Game& game, const Unit& hero, int amount, Reason why)
{
    addRad(game.state, hero.seat, amount);
    game.log(EventType::Rad, hero, {.why = why, .amount = amount});
}

void collect(Game& game, const Unit& hero)
{
    State& state = game.state;
    int found = 0;
    std::erase_if(state.drops, [&](const DroppedRad& drop) {
        addBounded(found, drop.hex == hero.hex ? drop.amount : 0);
        return drop.hex == hero.hex;
    });
    if (found > 0)
        takeRad(game, hero, found, Reason::Bounty);
    if (const TileBehaviour& tile = state.tileAt(hero.hex); tile.givesRad) {
        setTile(state, hero.hex, typeIndexOf(tile.onceSpent));
        takeRad(game, hero, state.settings().lootRad, Reason::Loot);
    }
}

void setOffTile(Game& game, int unit)
{
    State& state = game.state;
    const Hex hex = state.units[unit].hex;
    const TileBehaviour& tile = state.tileAt(hex);
    if (!tile.drawsFrom || game.cardsLeft <= 0)
        return;
    // Before the card, which may lay another tile here.
    setTile(state, hex, typeIndexOf(tile.onceSpent));
    game.log(tile.harmful ? EventType::Trap : EventType::Reveal, state.units[unit]);
    if (!playFromDeck(game, *tile.drawsFrom, unit) && tile.harmful)
        hurt(game, unitSpot(unit), {state.settings().trapDamage, Reason::Trap});
}

void noteHolders(State& state, int unit, Hex to)
{
    for (const Hex neighbour : state.graph().neighbours(to)) {
        const Spot other = occupantAt(state, neighbour);
        if (canBear(state, other) && auraOf(state, other).has(Trait::Holds) &&
            state.enemies(state.units[unit].seat, seatOf(state, other)))
            state.holders.push_back(other);
    }
}

void announceApproach(Game& game, int unit, Hex to)
{
    const State& state = game.state;
    const AbilitySurvey& survey = state.definition->survey;
    for (const Spot& other : everyoneNear(state, to, survey.approachRange, survey.involvesBreeders)) {
        if (!state.enemies(state.units[unit].seat, seatOf(state, other)))
            continue;
        bool heeds = (state.occasions & watchedBit(Occasion::Approach)) != 0;
        forEachAbility(state, other, ownBit(Occasion::Approach),
                       [&](int /*ability*/, int /*copies*/) { heeds = true; });
        const Hex hex = hexOf(state, other);
        if (heeds && inReach(state, hex, to, survey.approachRange))
            announce(game,
                     {Occasion::Approach, other, unitSpot(unit), 0, nullptr, noTile, state.graph().distance(hex, to)});
    }
}

/// What only a real step sets off, once the unit has met its hex.
void followUpStep(Game& game, int unit, Hex to, bool merged)
{
    State& state = game.state;
    refreshAuras(state);
    if (state.anyoneCan(Trait::Holds))
        noteHolders(state, unit, to);
    settle(game);
    if (state.anyoneHeeds(Occasion::Approach) && state.units[unit].able()) {
        refreshAuras(state);
        announceApproach(game, unit, to);
        settle(game);
    }
    if (merged) {
        announce(game, {Occasion::Merge, unitSpot(unit)});
        settle(game);
    }
}

bool isSteady(State& state, int unit)
{
    refreshAuras(state);
    return state.units[unit].aura.has(Trait::Steady);
}

} // namespace

void step(Game& game, int unit, Hex to, Reason why, Actor quarry)
{
    State& state = game.state;
    const Hex from = state.units[unit].hex;
    const int ap = stepAp(state, state.units[unit], to);
    state.turn.ap -= ap;
    const bool merges = state.places[to].unit != none;
    if (merges) {
        merge(game, unit, to);
    } else {
        relocateUnit(state, unit, to);
        const int route = state.units[unit].route;
        game.log(EventType::Move, state.units[unit],
                 {.why = why, .from = from, .object = quarry, .amount = ap, .detail = route});
        meetHex(game, unit, from, false);
    }
    if (state.occasions != 0)
        followUpStep(game, unit, to, merges);
}

void jump(Game& game, int unit, Hex to)
{
    const Hex from = game.state.units[unit].hex;
    relocateUnit(game.state, unit, to);
    game.log(EventType::Push, game.state.units[unit], {.why = Reason::Jumped, .from = from});
    meetHex(game, unit, from, false);
}

void swapUnits(Game& game, int unit, int other)
{
    State& state = game.state;
    const auto staysPut = [&](int each) { return state.places[state.units[each].hex].solid || isSteady(state, each); };
    if (unit == none || unit == other || staysPut(unit) || staysPut(other))
        return;
    const Hex here = state.units[unit].hex;
    const Hex there = state.units[other].hex;
    exchangeUnits(state, unit, other);
    game.log(EventType::Push, state.units[unit],
             {.why = Reason::Swapped, .from = here, .object = actorOf(state.units[other])});
    game.log(EventType::Push, state.units[other],
             {.why = Reason::Swapped, .from = there, .object = actorOf(state.units[unit])});
    for (const int each : {std::min(unit, other), std::max(unit, other)}) {
        // The trap under the first may have moved or killed the second.
        if (state.units[each].hex == (each == unit ? there : here))
            meetHex(game, each, each == unit ? here : there, true);
    }
}

bool throwUnit(Game& game, int unit, Hex awayFrom, int hexes, Reason why)
{
    State& state = game.state;
    const Hex from = state.units[unit].hex;
    if (from == awayFrom || isSteady(state, unit))
        return false;
    const auto towards = nearestDirections(state.cellOf(from), state.cellOf(awayFrom));
    const int direction = (game.chance.dice.oneOf((1U << towards[0]) | (1U << towards[1])) + (hexes > 0 ? 3 : 0)) % 6;

    Hex to = from;
    int left = std::abs(hexes);
    for (; left > 0 && state.places[state.graph().neighbours(to)[direction]].free; --left)
        to = state.graph().neighbours(to)[direction];
    if (to == from)
        return true;
    relocateUnit(state, unit, to);
    game.log(EventType::Push, state.units[unit], {.why = hexes > 0 ? why : Reason::Pulled, .from = from});
    meetHex(game, unit, from, true);
    return left > 0;
}

void testLaneSight(State& state, int unit)
{
    Unit& newcomer = state.units[unit];
    if (state.definition->routes.empty() || (newcomer.seat == wildSeat && newcomer.route == none))
        return;
    const int sight = state.settings().laneSight;
    const auto meet = [&](Unit& other) {
        if ((other.route != none || newcomer.route != none) && state.enemies(other.seat, newcomer.seat) &&
            state.graph().distance(other.hex, newcomer.hex) <= sight && other.onBoard())
            other.route = newcomer.route = none;
    };
    if (hexesAreFewer(sight, std::ssize(state.units)))
        forEachUnitNear(state, newcomer.hex, sight, meet);
    else
        std::ranges::for_each(state.units, meet);
}

void meetHex(Game& game, int unit, Hex from, bool forced)
{
    const Unit& mover = game.state.units[unit];
    testDisruptionAround(game, from);
    testDisruptionAround(game, mover.hex);
    testLaneSight(game.state, unit);
    if (mover.downed)
        return;
    const Hex hex = mover.hex;
    const TileTypeIndex tile = game.state.places[hex].tileType;
    refreshAuras(game.state);
    if (mover.hero) {
        noteHeroMoved(game, unit, from);
        collect(game, mover);
    }
    if (forced ? !mover.aura.has(Trait::Flies) : mover.profile.affectedByTiles)
        setOffTile(game, unit);
    if (game.state.anyoneHeeds(Occasion::Enter) && game.state.units[unit].hex == hex)
        announce(game, {.on = Occasion::Enter, .subject = unitSpot(unit), .tile = tile});
}

} // namespace hexwright::arena
