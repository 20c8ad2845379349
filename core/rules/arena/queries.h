#pragma once

#include "rules/arena/bearers.h"

namespace hexwright::arena {

// What the engine and the bots both ask of a state.

constexpr int mostAp = 1000;

/// So that a few of them can be added without overflow.
constexpr int bounded(std::int64_t number)
{
    constexpr std::int64_t bound = 500'000'000;
    return static_cast<int>(std::clamp(number, -bound, bound));
}

/// Adds without ever overflowing, however often effects repeat.
inline void addBounded(int& total, int amount)
{
    total = bounded(std::int64_t{total} + amount);
}

/// After a change to the unit's card, bonuses or aura, or to whether it is an egg.
void refreshProfile(const State& state, Unit& unit);

inline int bonusOf(const Unit& unit, Stat stat)
{
    return unit.bonuses[stat] + unit.aura.bonuses[stat];
}

/// With the unit's bonuses.
Attack withBonuses(const State& state, const Attack& attack, const Unit& unit);

/// A banned card costs more than a seat can have, so that whoever plans by prices passes it over.
inline int unlessBanned(const State& state, const Unit& hero, CardIndex card, int price)
{
    return ((state.card(card).bannedSeats >> hero.seat) & 1U) == 0 ? price : 2 * limits::number;
}

/// What the hero pays to order or buy it.
inline int priceFor(const State& state, const Unit& hero, CardIndex card)
{
    return unlessBanned(state, hero, card, std::max(state.card(card).cost + bonusOf(hero, Stat::Cost), 0));
}

/// The unit's own attack, or that of an equipment card, with the unit's bonuses.
inline Attack attackOf(const State& state, const Unit& unit, CardIndex equipment)
{
    return equipment == none ? unit.profile.attack : withBonuses(state, state.card(equipment).attack, unit);
}

inline int stepAp(const State& state, const Unit& unit, Hex to)
{
    return unit.profile.affectedByTiles ? state.places[to].moveCost : 1;
}

inline bool isTarget(const Unit& attacker, const Unit& other)
{
    // Asked whatever the rest says, since a branch that goes either way costs more.
    return (static_cast<unsigned>(attacker.profile.opposes(other.seat)) & static_cast<unsigned>(other.onBoard()) &
            static_cast<unsigned>(!other.downed)) != 0;
}

/// Whether `mover` merges with `other` by stepping onto it.
inline bool canJoin(const State& state, const Unit& mover, const Unit& other)
{
    return other.card == mover.card && other.seat == mover.seat && other.id != mover.id && other.able() &&
           !other.hero && !mover.hero && state.cardOf(mover).swarm && mover.count + other.count <= largestSwarm &&
           !state.places[other.hex].solid;
}

/// What a spawner is working on, or `none`.
inline CardIndex productOf(const State& state, const Spawner& spawner)
{
    return spawner.order == none && spawner.isBreeder() ? state.card(spawner.card).spawns : spawner.order;
}

/// A tile that nobody can walk on, whether or not it blocks the sight.
inline bool isWall(const State& state, Hex hex)
{
    return state.places[hex].tileType != noTile && state.tileAt(hex).blocksWalking;
}

bool lineIsClear(const State& state, Hex from, Hex to);

inline bool inReach(const State& state, Hex from, Hex to, int range)
{
    const int distance = state.graph().distance(from, to);
    return distance == 1 || (distance > 1 && distance <= range && lineIsClear(state, from, to));
}

/// The neighbours for which test(place) holds, as bits by direction.
template <typename Test>
unsigned directionsWhere(const State& state, Hex hex, Test test)
{
    const auto bit = [&, &around = state.graph().neighbours(hex)](unsigned direction) {
        return static_cast<unsigned>(test(state.places[around[direction]])) << direction;
    };
    return bit(0) | bit(1) | bit(2) | bit(3) | bit(4) | bit(5);
}

inline unsigned freeDirections(const State& state, Hex hex)
{
    return directionsWhere(state, hex, [](const Place& place) { return place.free; });
}

inline unsigned occupiedDirections(const State& state, Hex hex)
{
    return directionsWhere(state, hex, [](const Place& place) { return place.unit != none; });
}

/// Calls visit(neighbour) for each of the directions, clockwise.
template <typename Visit>
void forEachNeighbour(const State& state, Hex hex, unsigned directions, Visit visit)
{
    for (; directions != 0; directions &= directions - 1)
        visit(state.graph().neighbours(hex)[std::countr_zero(directions)]);
}

/// Calls visit(target) for each within `reach` of the attacker, oldest first.
template <typename Visit>
void forEachTargetNear(const State& state, const Unit& attacker, int reach, Visit visit)
{
    if (reach == 1) {
        // Mostly there is one or none, and so no order to find.
        const unsigned hostile = directionsWhere(
            state, attacker.hex, [&](const Place& place) { return attacker.profile.opposes(place.seat); });
        if ((hostile & (hostile - 1)) == 0) {
            forEachNeighbour(state, attacker.hex, hostile, [&](Hex hex) {
                if (const Unit& other = *state.unitAt(hex); isTarget(attacker, other))
                    visit(other);
            });
            return;
        }
    }
    forEachUnitNear(state, attacker.hex, reach, [&](const Unit& other) {
        if (isTarget(attacker, other))
            visit(other);
    });
}

/// The wild side, a seat that is in, or one that has only units and no start.
inline bool takesNewUnits(const State& state, int seat)
{
    return state.seats[seat].start == none || !state.seats[seat].out;
}

int copiesHeld(const State& state, int seat, CardIndex card);

/// Whether a seat's unit, other than its hero, has yet to take this round's turn.
bool hasReadyUnit(const State& state, int seat);

} // namespace hexwright::arena
