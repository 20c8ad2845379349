#include "rules/arena/engine/movement.h"

#include "rules/arena/engine/board.h"
#include "rules/arena/engine/combat.h"
#include "rules/arena/engine/effects.h"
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
    if (swarm.seat == wildSeat)
        state.wildFigures += joined.count;
    for (const int name : joined.names) {
        if (const auto slots = std::ranges::search_n(swarm.names, 1, none))
            slots.front() = name;
    }
    restoreHealth(swarm);
    // A swarm that loses members as it goes could otherwise merge its way across the map.
    if (++state.turn.refills < largestSwarm)
        state.turn.ap = swarm.profile.ap;
    testLaneSight(state, mover);
    testDisruptionAround(game, from);
}

void takeRad(Game& game, const Unit& hero, int amount, Reason why)
{
    addBounded(game.state.seats[hero.seat].rad, amount);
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
        hurt(game, unit, state.settings().trapDamage, Reason::Trap);
}

} // namespace

void step(Game& game, int unit, Hex to, Reason why, Actor quarry)
{
    State& state = game.state;
    const Hex from = state.units[unit].hex;
    const int ap = stepAp(state, state.units[unit], to);
    state.turn.ap -= ap;
    if (state.places[to].unit != none) {
        merge(game, unit, to);
        return;
    }
    relocateUnit(state, unit, to);
    const int route = state.units[unit].route;
    game.log(EventType::Move, state.units[unit],
             {.why = why, .from = from, .object = quarry, .amount = ap, .detail = route});
    arrive(game, unit, from, false);
}

void throwUnit(Game& game, int unit, Hex awayFrom, int hexes)
{
    State& state = game.state;
    const Hex from = state.units[unit].hex;
    const auto towards = nearestDirections(state.cellOf(from), state.cellOf(awayFrom));
    const int direction = (game.chance.dice.oneOf((1U << towards[0]) | (1U << towards[1])) + (hexes > 0 ? 3 : 0)) % 6;

    Hex to = from;
    for (int left = std::abs(hexes); left > 0 && state.places[state.graph().neighbours(to)[direction]].free; --left)
        to = state.graph().neighbours(to)[direction];
    if (to == from)
        return;
    relocateUnit(state, unit, to);
    game.log(EventType::Push, state.units[unit], {.why = hexes > 0 ? Reason::Attack : Reason::Pulled, .from = from});
    arrive(game, unit, from, true);
}

void testLaneSight(State& state, int unit)
{
    Unit& newcomer = state.units[unit];
    if (state.definition->routes.empty() || (newcomer.seat == wildSeat && newcomer.route == none))
        return;
    for (Unit& other : state.units) {
        if (other.onBoard() && state.enemies(other.seat, newcomer.seat) &&
            state.graph().distance(other.hex, newcomer.hex) <= state.settings().laneSight)
            other.route = newcomer.route = none;
    }
}

void arrive(Game& game, int unit, Hex from, bool forced)
{
    const Unit& mover = game.state.units[unit];
    testDisruptionAround(game, from);
    testDisruptionAround(game, mover.hex);
    testLaneSight(game.state, unit);
    if (mover.downed)
        return;
    if (mover.hero) {
        noteHeroMoved(game, unit, from);
        collect(game, mover);
    }
    if (forced || mover.profile.affectedByTiles)
        setOffTile(game, unit);
}

} // namespace hexwright::arena
