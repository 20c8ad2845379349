#include "rules/arena/engine/turns.h"

#include "rules/arena/actions.h"
#include "rules/arena/engine/board.h"
#include "rules/arena/engine/bonuses.h"
#include "rules/arena/engine/combat.h"
#include "rules/arena/engine/effects.h"
#include "rules/arena/engine/ending.h"
#include "rules/arena/engine/evolution.h"
#include "rules/arena/engine/heroes.h"
#include "rules/arena/engine/movement.h"
#include "rules/arena/engine/spawners.h"
#include "rules/arena/engine/triggers.h"

namespace hexwright::arena {
namespace {

/// Effects can hand back AP without end, so a turn has a length that no real one comes near.
constexpr int mostActionsInATurn = 5 * mostAp;
/// Thousands of units with a thousand AP each would play for hours within the round limit.
constexpr int mostActionsInAGame = 1'000'000;

void buy(Game& game, int hero, Hex at, CardIndex card)
{
    State& state = game.state;
    const Unit& buyer = state.units[hero];
    state.seats[buyer.seat].rad -= state.card(card).cost;
    addHolding(state, wildSeat, card, -1);
    equip(state, hero, card);
    game.log(EventType::Buy, {.at = at,
                              .from = buyer.hex,
                              .subject = actorOf(buyer),
                              .object = cardActor(card),
                              .amount = state.card(card).cost});
}

void timeOut(Game& game, const Unit& hero, Hex at)
{
    State& state = game.state;
    state.turn.ap -= orderAp;
    state.spawners[state.places[at].spawner].lockedSeats |= 1U << hero.seat;
    game.log(EventType::Timeout, {.at = at, .from = hero.hex, .subject = actorOf(hero), .amount = orderAp});
}

void carryOut(Game& game, const Action& action, const Verdict& verdict)
{
    State& state = game.state;
    const int unit = state.turn.unit;
    const Hex at = state.graph().hexAt(action.at);
    switch (verbOf(action)) {
    case Verb::Move: step(game, unit, at); break;
    case Verb::Attack: attack(game, unit, at, action.card); break;
    case Verb::Order: placeOrder(game, unit, at, orderedCard(state, *state.spawnerAt(at), action.card)); break;
    case Verb::Buy: buy(game, unit, at, action.card); break;
    case Verb::Revive: revive(game, unit, at); break;
    case Verb::Timeout: timeOut(game, state.units[unit], at); break;
    case Verb::Evolve:
        state.seats[action.seat].rad -= verdict.rad;
        evolveFigure(game, state.places[at].unit, Reason::Paid);
        break;
    case Verb::Use:
        addHolding(state, action.seat, action.card, -1);
        playCard(game, action.card, unit, Reason::Used);
        break;
    case Verb::End: break;
    }
}

} // namespace

void beginTurn(State& state, int unit)
{
    Unit& acting = state.units[unit];
    acting.acted = true;
    state.turn = {acting.seat, unit, acting.profile.ap};
}

void finishAction(Game& game)
{
    State& state = game.state;
    if (state.endingInDoubt)
        testEnding(game);
    if (!state.triggers.empty())
        fireTriggers(game);
    if (state.actions >= mostActionsInAGame)
        stopAtLimit(game);
    const Turn& turn = state.turn;
    if (game.over() || (turn.unit != none && (!state.units[turn.unit].able() || turn.actions >= mostActionsInATurn)))
        state.turn = {};
}

bool perform(Game& game, const Action& action)
{
    State& state = game.state;
    const Verdict verdict = judge(state, action);
    if (!verdict.allowed()) {
        if (game.sink != nullptr)
            game.sink->record(refusalEvent(state, action, verdict));
        return false;
    }
    Seat& seat = state.seats[action.seat];
    if (verbOf(action) == Verb::End) {
        seat.passed = state.turn.unit == none;
        state.turn = {};
        return true;
    }
    if (state.turn.unit == none) {
        --seat.commandPoints;
        beginTurn(state, state.places[state.graph().hexAt(action.by)].unit);
    }
    ++state.turn.actions;
    ++state.actions;
    carryOut(game, action, verdict);
    finishAction(game);
    return true;
}

} // namespace hexwright::arena
