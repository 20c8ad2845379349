#include "rules/arena/engine/turns.h"

#include "rules/arena/ability_uses.h"
#include "rules/arena/actions.h"
#include "rules/arena/engine/abilities.h"
#include "rules/arena/engine/auras.h"
#include "rules/arena/engine/board.h"
#include "rules/arena/engine/bonuses.h"
#include "rules/arena/engine/cards.h"
#include "rules/arena/engine/combat.h"
#include "rules/arena/engine/ending.h"
#include "rules/arena/engine/evolution.h"
#include "rules/arena/engine/heroes.h"
#include "rules/arena/engine/movement.h"
#include "rules/arena/engine/runaways.h"
#include "rules/arena/engine/spawners.h"
#include "rules/arena/engine/triggers.h"

namespace hexwright::arena {
namespace {

/// Effects can hand back AP without end, so a turn has a length that no real one comes near.
constexpr int mostActionsInATurn = 5 * mostAp;
/// Thousands of units with a thousand AP each would play for hours within the round limit.
constexpr int mostActionsInAGame = 1'000'000;

void buy(Game& game, int hero, Hex at, CardIndex card, int price)
{
    State& state = game.state;
    const Unit& buyer = state.units[hero];
    addRad(state, buyer.seat, -price);
    addHolding(state, wildSeat, card, -1);
    equip(state, hero, card);
    game.log(EventType::Buy,
             {.at = at, .from = buyer.hex, .subject = actorOf(buyer), .object = cardActor(card), .amount = price});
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
    case Verb::Buy: buy(game, unit, at, action.card, verdict.rad); break;
    case Verb::Revive: revive(game, unit, at); break;
    case Verb::Timeout: timeOut(game, state.units[unit], at); break;
    case Verb::Evolve:
        addRad(state, action.seat, -verdict.rad);
        evolveFigure(game, state.places[at].unit, Reason::Paid);
        break;
    case Verb::Use:
        addHolding(state, action.seat, action.card, -1);
        stir(state, state.units[unit].hex);
        playCard(game, action.card, unit, Reason::Used);
        break;
    case Verb::Ability: useAbility(game, unit, abilityOf(state, state.units[unit], action), at); break;
    case Verb::End: break;
    }
}

void settleConsequences(Game& game)
{
    State& state = game.state;
    settle(game);
    if (state.endingInDoubt)
        testEnding(game);
    if (!state.triggers.empty())
        fireTriggers(game);
    refreshAuras(state);
    if (state.actions >= mostActionsInAGame)
        stopAtLimit(game);
}

bool canGoOn(const State& state)
{
    if (state.turn.unit == none)
        return state.turn.seat == wildSeat || !state.seats[state.turn.seat].out;
    const Unit& unit = state.units[state.turn.unit];
    return unit.able() && !unit.aura.has(Trait::Stunned) && unit.seat == state.turn.seat &&
           state.turn.actions < mostActionsInATurn;
}

void logRefusal(const Game& game, const Action& action, const Verdict& verdict)
{
    if (game.sink != nullptr)
        game.sink->record(refusalEvent(game.state, action, verdict));
}

/// A commanded unit's turn starts with its first action, and what then happens may make that impossible.
/// Returns whether it can still be made.
bool survivesTurnStart(Game& game, const Action& action, Verdict& verdict)
{
    const State& state = game.state;
    finishAction(game);
    game.beginAction();
    if (state.turn.unit == none)
        return false;
    verdict = judgeFor(state, state.units[state.turn.unit], action);
    if (!verdict.allowed())
        logRefusal(game, action, verdict);
    return verdict.allowed();
}

} // namespace

void beginTurn(Game& game, int unit)
{
    State& state = game.state;
    Unit& acting = state.units[unit];
    acting.acted = true;
    state.turn = {acting.seat, unit, acting.profile.ap};
    if (state.occasions == 0)
        return;
    state.turnAbilities.clear();
    state.holders.clear();
    announce(game, {Occasion::TurnStart, unitSpot(unit)});
}

void endTurn(Game& game)
{
    State& state = game.state;
    if (state.occasions != 0 && state.turn.unit != none && !game.over()) {
        const Unit& unit = state.units[state.turn.unit];
        if (unit.able() && unit.aura.has(Trait::Stunned) && state.turn.actions == 0)
            game.log(EventType::Wait, unit, {.why = Reason::Stunned});
        game.beginAction();
        announce(game, {Occasion::TurnEnd, unitSpot(state.turn.unit)});
        if (!game.waiting.empty())
            settleConsequences(game);
    }
    state.turn = {};
}

void finishAction(Game& game)
{
    const State& state = game.state;
    settleConsequences(game);
    if (game.over() || !canGoOn(state))
        endTurn(game);
    else if (!state.turnAbilities.empty())
        checkTurnLength(state);
}

bool perform(Game& game, const Action& action)
{
    State& state = game.state;
    Verdict verdict = judge(state, action);
    if (!verdict.allowed()) {
        logRefusal(game, action, verdict);
        return false;
    }
    Seat& seat = state.seats[action.seat];
    if (verbOf(action) == Verb::End) {
        seat.passed = state.turn.unit == none;
        endTurn(game);
        return true;
    }
    if (state.turn.unit == none) {
        --seat.commandPoints;
        beginTurn(game, state.places[state.graph().hexAt(action.by)].unit);
        if (!game.waiting.empty() && !survivesTurnStart(game, action, verdict))
            return true;
    }
    ++state.turn.actions;
    ++state.actions;
    carryOut(game, action, verdict);
    finishAction(game);
    return true;
}

} // namespace hexwright::arena
