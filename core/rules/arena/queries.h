#pragma once

#include "rules/arena/state.h"

namespace hexwright::arena {

// What the engine and the bots both ask of a state.

constexpr int mostAp = 1000;

/// Adds without ever overflowing, however often effects repeat.
inline void addBounded(int& total, int amount)
{
    constexpr int bound = 500'000'000;
    total = std::clamp(total + std::clamp(amount, -bound, bound), -bound, bound);
}

inline Actor actorOf(const Unit& unit)
{
    return {unit.card, unit.seat, unit.count, unit.egg};
}

inline Actor cardActor(CardIndex card, int seat = wildSeat)
{
    return {card, static_cast<std::uint8_t>(seat)};
}

inline int maxHp(const State& state, const Unit& unit)
{
    return unit.egg ? 1 : std::max(state.cardOf(unit).hp + unit.bonuses[Stat::Hp], 1);
}

inline int fullAp(const State& state, const Unit& unit)
{
    return std::clamp(state.cardOf(unit).ap + unit.bonuses[Stat::Ap], 0, mostAp);
}

inline int armourOf(const State& state, const Unit& unit)
{
    return unit.egg ? 0 : std::max(state.cardOf(unit).armour + unit.bonuses[Stat::Armour], 0);
}

/// The unit's own attack, or that of an equipment card, with the unit's bonuses.
inline Attack attackOf(const State& state, const Unit& unit, CardIndex equipment = none)
{
    Attack attack = state.card(equipment == none ? unit.card : equipment).attack;
    if (attack.exists()) {
        attack.minDamage = std::max(attack.minDamage + unit.bonuses[Stat::Damage], 0);
        attack.maxDamage = std::max(attack.maxDamage + unit.bonuses[Stat::Damage], 0);
    }
    attack.range = std::max(attack.range + unit.bonuses[Stat::Range], 1);
    return attack;
}

inline bool mindsGround(const State& state, const Unit& unit)
{
    return state.cardOf(unit).kind != CardKind::Critter;
}

inline int stepAp(const State& state, const Unit& unit, Hex to)
{
    return state.places[to].terrain == Terrain::Difficult && mindsGround(state, unit) ? 2 : 1;
}

inline bool isTarget(const State& state, const Unit& attacker, const Unit& other)
{
    // Asked whatever the rest says, since a branch that goes either way costs more.
    const bool hostile = state.enemies(attacker.seat, other.seat);
    const bool standing = other.onBoard() && !other.downed;
    return hostile && standing;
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
        const unsigned hostile = directionsWhere(state, attacker.hex, [&](const Place& place) {
            const bool enemy = state.enemies(attacker.seat, state.units[std::max(place.unit, 0)].seat);
            return static_cast<unsigned>(enemy) & static_cast<unsigned>(place.unit != none);
        });
        if ((hostile & (hostile - 1)) == 0) {
            forEachNeighbour(state, attacker.hex, hostile, [&](Hex hex) {
                if (const Unit& other = *state.unitAt(hex); isTarget(state, attacker, other))
                    visit(other);
            });
            return;
        }
    }
    for (const Unit& other : state.units) {
        if (state.graph().distance(attacker.hex, other.hex) <= reach && isTarget(state, attacker, other))
            visit(other);
    }
}

/// The merchant's are wildSeat's.
inline std::span<const Holding> holdingsOf(const State& state, int seat)
{
    return std::ranges::equal_range(state.holdings, seat, {}, &Holding::seat);
}

int copiesHeld(const State& state, int seat, CardIndex card);

/// Whether a seat's unit, other than its hero, has yet to take this round's turn.
bool hasReadyUnit(const State& state, int seat);

} // namespace hexwright::arena
