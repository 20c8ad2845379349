#include "rules/arena/state_hash.h"

namespace hexwright::arena {

namespace {

/// Every round is hashed, so a great stack of them is only counted. Their sums are in the units.
void addTimedBonuses(Hasher& hash, const State& state)
{
    constexpr std::size_t mostListed = 500;
    if (state.timedBonuses.size() > mostListed) {
        hash.add(state.timedBonuses.size(), state.bonusesGranted);
        return;
    }
    std::vector<TimedBonus> bonuses = state.timedBonuses;
    std::ranges::sort(bonuses, {}, &TimedBonus::number);
    for (const TimedBonus& bonus : bonuses) {
        if (const int unit = state.unitWithId(bonus.unitId); unit != none)
            hash.add(unit, bonus.stat, bonus.amount, bonus.lastRound + 1 - state.round);
    }
}

// What only abilities can bring about adds nothing while it is absent, so stored games without them keep their hashes.

void addBonuses(Hasher& hash, const Bonuses& bonuses)
{
    for (int stat = 0; const int amount : bonuses.amounts()) {
        if (stat <= static_cast<int>(Stat::Range))
            hash.add(amount);
        else if (amount != 0)
            hash.add(stat, amount);
        ++stat;
    }
}

void addAbilityState(Hasher& hash, const State& state)
{
    for (const Mark& mark : state.marks)
        hash.add(mark.bearer, mark.kind, mark.subject, mark.value, mark.lastRound);
    for (const int count : state.counters)
        hash.add(count);
    for (const DelayedEffect& delayed : state.delayed) {
        const Cell centre = state.cellOf(delayed.shape.centre);
        hash.add(delayed.effect->kind, delayed.round, delayed.amount, centre.q, centre.r, delayed.shape.direction,
                 delayed.shape.length, delayed.author.ability, delayed.author.bearer);
    }
}

} // namespace

std::uint64_t hashOf(const State& state, const Chance& chance)
{
    Hasher hash;
    const auto addHex = [&](Hex hex) { hash.add(hex == noHex, state.cellOf(hex).q, state.cellOf(hex).r); };
    const auto addAll = [&](const auto& numbers) {
        std::ranges::for_each(numbers, [&](int number) { hash.add(number); });
    };

    hash.add(state.round, state.stage, state.cursor, state.turn.seat, state.turn.unit, state.turn.ap, state.nexusTeam,
             state.nexusRounds, state.outcome.result, state.outcome.winners, chance.dice.state(),
             chance.shuffler.state());
    for (const Unit& unit : state.units) {
        addHex(unit.hex);
        hash.add(unit.id, unit.card, unit.seat, unit.count, unit.egg, unit.flipped, unit.downed, unit.acted, unit.route,
                 unit.stepsToEnd);
        addAll(unit.hp);
        addBonuses(hash, unit.bonuses);
    }
    for (const Spawner& spawner : state.spawners) {
        addHex(spawner.origin.hex);
        hash.add(spawner.card, spawner.order, spawner.payer, spawner.flipped, spawner.finished, spawner.disrupted,
                 spawner.hp, spawner.lockedSeats);
    }
    for (const Seat& seat : state.seats) {
        hash.add(seat.heroCard, seat.out, seat.passed, seat.rad, seat.anger, seat.commandPoints, seat.lives,
                 seat.dueRound);
        addBonuses(hash, seat.keptBonuses);
    }
    addAll(state.seatOrder);
    for (const Holding& holding : state.holdings)
        hash.add(holding.seat, holding.card, holding.copies);
    for (const DroppedRad& drop : state.drops) {
        addHex(drop.hex);
        hash.add(drop.amount, drop.round);
    }
    addTimedBonuses(hash, state);
    addAbilityState(hash, state);
    for (const TriggerState& trigger : state.triggers)
        hash.add(trigger.kills, trigger.fired || trigger.spent);
    for (const Hex hex : state.changedTiles) {
        addHex(hex);
        hash.add(state.places[hex].tileType);
    }
    for (const DrawPile& pile : chance.piles)
        addAll(std::span(pile.cards).first(pile.drawn));
    return hash.value();
}

} // namespace hexwright::arena
