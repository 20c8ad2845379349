#include "rules/arena/engine/round.h"

#include "rules/arena/engine/abilities.h"
#include "rules/arena/engine/auras.h"
#include "rules/arena/engine/board.h"
#include "rules/arena/engine/bonuses.h"
#include "rules/arena/engine/cards.h"
#include "rules/arena/engine/ending.h"
#include "rules/arena/engine/evolution.h"
#include "rules/arena/engine/heroes.h"
#include "rules/arena/engine/marks.h"
#include "rules/arena/engine/recipients.h"
#include "rules/arena/engine/spawners.h"
#include "rules/arena/engine/spawning.h"
#include "rules/arena/engine/ties.h"
#include "rules/arena/engine/triggers.h"
#include "rules/arena/engine/turns.h"
#include "rules/arena/engine/wild.h"

namespace hexwright::arena {
namespace {

constexpr int updatesUntilRadIsGone = 2;

// Each of these plays the next part of its stage, and returns whether there may be more of it.

bool beginRound(Game& game)
{
    State& state = game.state;
    ++state.round;
    stirAll(state);
    for (Unit& unit : state.units)
        unit.acted = false;
    for (Seat& seat : state.seats) {
        seat.commandPoints = state.settings().commandPoints;
        seat.passed = false;
    }
    if (state.round == 1)
        state.stage = Stage::Respawn; // the stage before the waves: round 1 has no update
    return false;
}

/// Each is an action of its own.
void runUpdateAbilities(Game& game)
{
    for (const Spot& bearer :
         everyoneNear(game.state, noHex, anyDistance, game.state.definition->survey.involvesBreeders)) {
        announce(game, {Occasion::Update, bearer});
        const boost::container::small_vector<Cause, 4> due(game.waiting.begin(), game.waiting.end());
        game.waiting.clear();
        for (const Cause& cause : due) {
            game.beginAction();
            game.waiting.push_back(cause);
            finishAction(game);
        }
    }
}

bool flip(Game& game)
{
    State& state = game.state;
    if (state.anyoneHeeds(Occasion::Update))
        runUpdateAbilities(game);
    for (game.beginAction(); !game.over() && landDelayedEffect(game); game.beginAction())
        finishAction(game);
    if (game.over())
        return false;
    expireBonuses(game);
    expireMarks(game);
    std::erase_if(state.drops,
                  [&](const DroppedRad& drop) { return state.round - drop.round >= updatesUntilRadIsGone; });
    flipEggs(game);
    flipSpawners(game);
    return false;
}

/// The next of the things that this stage does at once, or `none`. listAll() gives them, when the stage begins.
int nextAtOnce(State& state, auto listAll)
{
    if (state.cursor == 0) {
        state.waiting = listAll();
        std::ranges::reverse(state.waiting);
    }
    if (state.waiting.empty())
        return none;
    const int next = state.waiting.back();
    state.waiting.pop_back();
    state.cursor = next + 1;
    return next;
}

bool deliverNext(Game& game, bool paid)
{
    State& state = game.state;
    const auto finished = [&] { return finishedSpawners(state, game.chance, paid); };
    for (int index = nextAtOnce(state, finished); index != none; index = nextAtOnce(state, finished)) {
        // An earlier arrival may have put its payer out.
        if (state.spawners[index].finished) {
            deliver(game, index);
            return true;
        }
    }
    return false;
}

bool payIncome(Game& game)
{
    State& state = game.state;
    const int income = state.settings().income;
    if (income == 0 || state.seatOrder.empty())
        return false;
    for (const int seat : state.seatOrder)
        addRad(state, seat, state.seats[seat].out ? 0 : income);
    game.log(EventType::Income, {.amount = income});
    return false;
}

bool respawnNext(Game& game)
{
    State& state = game.state;
    while (state.cursor < std::ssize(state.seatOrder)) {
        if (respawnIfDue(game, state.seatOrder[state.cursor++]))
            return true;
    }
    return false;
}

bool spawnNextWave(Game& game)
{
    const int index = nextAtOnce(game.state, [&] { return dueWaves(game.state, game.chance); });
    if (index == none)
        return false;
    const WaveRule& wave = game.state.definition->waves[index];
    const std::int64_t figures = game.state.definition->scenario.waves[index].countIn(game.state.round);
    spawnWild(game, wave.card, bounded(figures), wave.origin, Reason::Wave);
    return true;
}

bool playEvent(Game& game)
{
    const int every = game.state.settings().eventEvery;
    if (const int since = game.state.round - firstEventRound; every > 0 && since >= 0 && since % every == 0)
        playFromDeck(game, DeckRole::Event, none);
    return false;
}

bool decideInitiative(Game& game)
{
    State& state = game.state;
    auto& order = state.seatOrder;
    const Initiative initiative = state.settings().initiative;
    if (order.size() < 2 || initiative == Initiative::Fixed)
        return false;
    const auto isIn = [&](int seat) { return !state.seats[seat].out; };
    if (initiative == Initiative::Roll)
        game.chance.dice.shuffle(order.begin(), order.end());
    else if (state.round > 1)
        std::rotate(order.begin(), order.begin() + 1, order.end());
    // A seat that is out would hand its successor the first turn twice.
    std::ranges::rotate(order, std::ranges::find_if(order, isIn));
    game.log(EventType::Initiative, {.subject = cardActor(none, order.front())});
    return false;
}

bool beginNextHeroTurn(Game& game)
{
    State& state = game.state;
    while (state.cursor < std::ssize(state.seatOrder)) {
        const int hero = state.seats[state.seatOrder[state.cursor++]].hero;
        if (hero != none && state.units[hero].able()) {
            beginTurn(game, hero);
            return true;
        }
    }
    return false;
}

bool askNextCommander(State& state)
{
    for (std::size_t asked = 0; asked < state.seatOrder.size(); ++asked) {
        const int seat = state.seatOrder[state.cursor++ % state.seatOrder.size()];
        if (!state.seats[seat].passed && state.seats[seat].commandPoints > 0 && hasReadyUnit(state, seat)) {
            state.turn = {seat};
            return true;
        }
    }
    return false;
}

bool moveWildUnits(Game& game)
{
    State& state = game.state;
    while (state.turn.unit == none) {
        if (state.cursor == std::ssize(state.units))
            return false;
        const int index = state.cursor++;
        if (const Unit& unit = state.units[index]; unit.seat == wildSeat && unit.able() && !unit.acted) {
            beginTurn(game, index);
            if (state.anyoneHeeds(Occasion::TurnStart) || state.units[index].aura.has(Trait::Stunned))
                return true;
        }
    }
    const bool acted = actWild(game);
    state.turn.actions += acted ? 1 : 0;
    state.actions += acted ? 1 : 0;
    // With abilities there may be one that costs no AP, and the end of a turn is an action of its own.
    if (!acted || (state.turn.ap == 0 && state.occasions == 0))
        endTurn(game);
    return true;
}

bool closeRound(Game& game)
{
    giveUpDownedHeroes(game);
    testRoundEnd(game);
    refreshAuras(game.state);
    compactUnits(game.state);
    forgetMarksOfTheGone(game.state);
    game.state.turnAbilities.clear();
    game.state.holders.clear();
    return false;
}

bool playStage(Game& game)
{
    switch (game.state.stage) {
    case Stage::BetweenRounds: return beginRound(game);
    case Stage::Flip: return flip(game);
    case Stage::Hatch: hatchEggs(game); return false;
    case Stage::Deliver: return deliverNext(game, true);
    case Stage::Breed: return deliverNext(game, false);
    case Stage::Income: return payIncome(game);
    case Stage::Respawn: return respawnNext(game);
    case Stage::Waves: return spawnNextWave(game);
    case Stage::RoundTriggers: noteRound(game); return false;
    case Stage::Event: return playEvent(game);
    case Stage::Initiative: return decideInitiative(game);
    case Stage::Heroes: return beginNextHeroTurn(game);
    case Stage::Commanded: return askNextCommander(game.state);
    case Stage::Wild: return moveWildUnits(game);
    case Stage::Close: return closeRound(game);
    }
    return false;
}

/// A third of all the steps of a game would be such stages. With triggers none is, since one may fire after any step.
bool isIdle(const State& state)
{
    const auto noneFinished = [&](bool paid) {
        return std::ranges::none_of(state.spawners, [paid](const Spawner& spawner) {
            return spawner.finished && (spawner.order != none) == paid;
        });
    };
    if (!state.triggers.empty())
        return false;
    switch (state.stage) {
    case Stage::Hatch: return std::ranges::none_of(state.units, &Unit::egg);
    case Stage::Deliver: return noneFinished(true);
    case Stage::Breed: return noneFinished(false);
    case Stage::Income: return state.settings().income == 0;
    case Stage::Respawn: return state.settings().recovery != Recovery::Respawn;
    case Stage::RoundTriggers: return true;
    default: return false;
    }
}

} // namespace

void advanceRound(Game& game)
{
    State& state = game.state;
    if (game.over() || state.turn.seat != wildSeat)
        return;
    const bool more = playStage(game);
    finishAction(game);
    if (more)
        return;
    state.cursor = 0;
    do {
        state.stage =
            state.stage == Stage::Close ? Stage::BetweenRounds : static_cast<Stage>(static_cast<int>(state.stage) + 1);
    } while (!game.over() && isIdle(state));
}

} // namespace hexwright::arena
