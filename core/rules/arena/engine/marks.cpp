#include "rules/arena/engine/marks.h"

#include "rules/arena/engine/auras.h"
#include "rules/arena/engine/board.h"
#include "rules/arena/engine/movement.h"
#include "rules/arena/engine/spawners.h"

namespace hexwright::arena {
namespace {

void eraseMark(State& state, const Mark* mark)
{
    state.marks.erase(state.marks.begin() + (mark - state.marks.data()));
}

void logStatus(const Game& game, EventType type, const Spot& somebody, int status, EventFields note)
{
    note.at = hexOf(game.state, somebody);
    note.subject = actorOf(game.state, somebody);
    note.object = cardActor(static_cast<CardIndex>(status));
    game.log(type, note);
}

/// Or, if nobody commanded it, its chance of one.
bool hasHadItsTurn(const State& state, const Spot& somebody)
{
    if (somebody.unit == none)
        return false;
    const Unit& unit = state.units[somebody.unit];
    return unit.acted || (unit.seat != wildSeat && state.stage > Stage::Commanded);
}

void moveToSeat(Game& game, int unit, int seat, EventFields note)
{
    State& state = game.state;
    note.object = actorOf(state.units[unit]);
    note.object.seat = static_cast<std::uint8_t>(seat);
    game.log(EventType::Control, state.units[unit], note);
    changeSeat(state, unit, seat);
    testLaneSight(state, unit);
    testDisruptionAround(game, state.units[unit].hex);
}

} // namespace

Mark& markOf(State& state, BearerId bearer, Mark::Kind kind, int subject)
{
    if (const Mark* known = findMark(state, bearer, kind, subject))
        return state.marks[known - state.marks.data()];
    const auto end = std::ranges::upper_bound(state.marks, bearer, {}, &Mark::bearer);
    return *state.marks.insert(end, {bearer, kind, subject, 0, 0});
}

void giveStatus(Game& game, const Spot& somebody, CardIndex status, int rounds)
{
    State& state = game.state;
    refreshAuras(state);
    if (isImmune(state, somebody, status)) {
        logStatus(game, EventType::StatusFailed, somebody, status, {.why = Reason::Immune});
        return;
    }
    // So that a stun of one round always costs a turn.
    const int lastRound = state.round + rounds - (hasHadItsTurn(state, somebody) ? 0 : 1);
    Mark& mark = markOf(state, idOf(state, somebody), Mark::Kind::Status, status);
    mark.lastRound = std::max(mark.lastRound, rounds > 0 ? lastRound : Mark::forGood);
    stir(state, hexOf(state, somebody));
    logStatus(game, EventType::Status, somebody, status, {.amount = rounds});
}

void cure(Game& game, const Spot& somebody, CardIndex status)
{
    State& state = game.state;
    const auto isCured = [status](const Mark& mark) {
        return mark.kind == Mark::Kind::Status && (status == none || mark.subject == status);
    };
    for (;;) {
        const std::span<const Mark> marks = marksOn(state, idOf(state, somebody));
        const auto next = std::ranges::find_if(marks, isCured);
        if (next == marks.end())
            return;
        logStatus(game, EventType::StatusEnd, somebody, next->subject, {.why = Reason::Cured});
        eraseMark(state, &*next);
        stir(state, hexOf(state, somebody));
    }
}

void dropStatuses(State& state, BearerId bearer)
{
    std::erase_if(state.marks,
                  [bearer](const Mark& mark) { return mark.bearer == bearer && mark.kind == Mark::Kind::Status; });
}

void countFor(Game& game, const Spot& somebody, int counter, int amount)
{
    if (amount == 0)
        return;
    State& state = game.state;
    const Hex hex = hexOf(state, somebody);
    addBounded(markOf(state, idOf(state, somebody), Mark::Kind::Counter, counter).value, amount);
    stirReadings(state, hex);
    game.log(
        EventType::Count,
        {.why = Reason::Effect, .at = hex, .subject = actorOf(state, somebody), .amount = amount, .detail = counter});
}

void countForGame(Game& game, const Cause& cause, int counter, int amount)
{
    if (amount == 0)
        return;
    addBounded(game.state.counters[counter], amount);
    stirAll(game.state);
    const auto waveOf = [&](const Spot& party) { return party.unit == none ? 0 : game.state.units[party.unit].wave; };
    game.log(EventType::Count, {.at = hexOf(game.state, cause.self),
                                .subject = cause.author.actor,
                                .amount = amount,
                                .detail = counter,
                                .wave = waveOf(cause.self) != 0 ? waveOf(cause.self) : waveOf(cause.other)});
}

void takeControl(Game& game, int unit, int seat, int rounds)
{
    State& state = game.state;
    const Unit& taken = state.units[unit];
    const Mark* loan = findMark(state, taken.id, Mark::Kind::Borrowed, none);
    if (taken.hero || !takesNewUnits(state, seat) || (taken.seat == seat && loan == nullptr))
        return;
    const int home = loan != nullptr ? loan->value : taken.seat;
    if (rounds > 0 && seat != home) {
        Mark& mark = markOf(state, taken.id, Mark::Kind::Borrowed, none);
        mark.lastRound = std::max(taken.seat == seat ? mark.lastRound : 0, state.round + rounds - 1);
        mark.value = home;
    } else if (loan != nullptr) {
        eraseMark(state, loan);
    }
    if (taken.seat != seat)
        moveToSeat(game, unit, seat, {.amount = rounds});
}

void shareLoan(State& state, BearerId swarm, BearerId part)
{
    if (const Mark* found = findMark(state, swarm, Mark::Kind::Borrowed, none)) {
        Mark loan = *found;
        loan.bearer = part;
        markOf(state, part, Mark::Kind::Borrowed, none) = loan;
    }
}

bool giveBack(Game& game, int unit)
{
    State& state = game.state;
    const Mark* loan = findMark(state, state.units[unit].id, Mark::Kind::Borrowed, none);
    if (loan == nullptr)
        return false;
    const int home = loan->value;
    eraseMark(state, loan);
    if (takesNewUnits(state, home)) {
        moveToSeat(game, unit, home, {.why = Reason::Expired});
        return true;
    }
    const Hex hex = state.units[unit].hex;
    game.log(EventType::Death, state.units[unit], {.why = Reason::Expired, .amount = state.units[unit].count});
    removeUnit(state, unit);
    testDisruptionAround(game, hex);
    return true;
}

void expireMarks(Game& game)
{
    State& state = game.state;
    const auto isOver = [&](const Mark& mark, Mark::Kind kind) {
        return mark.kind == kind && mark.lastRound < state.round;
    };
    std::vector<int> goingBack;
    for (const Mark& mark : state.marks) {
        const bool statusEnds = isOver(mark, Mark::Kind::Status);
        const Spot bearer =
            statusEnds || isOver(mark, Mark::Kind::Borrowed) ? bearerWithId(state, mark.bearer) : Spot{};
        if (bearer.isSomebody() && statusEnds) {
            logStatus(game, EventType::StatusEnd, bearer, mark.subject, {.why = Reason::Expired});
            stir(state, hexOf(state, bearer));
        } else if (bearer.isSomebody()) {
            goingBack.push_back(bearer.unit);
        }
    }
    std::erase_if(state.marks, [&](const Mark& mark) { return isOver(mark, Mark::Kind::Status); });
    for (const int unit : goingBack)
        giveBack(game, unit);
}

void forgetMarksOfTheGone(State& state)
{
    std::erase_if(state.marks, [&](const Mark& mark) {
        return !isHeroId(mark.bearer) && !bearerWithId(state, mark.bearer).isSomebody();
    });
}

} // namespace hexwright::arena
