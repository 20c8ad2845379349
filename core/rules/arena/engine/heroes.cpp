#include "rules/arena/engine/heroes.h"

#include "rules/arena/engine/auras.h"
#include "rules/arena/engine/board.h"
#include "rules/arena/engine/bonuses.h"
#include "rules/arena/engine/marks.h"
#include "rules/arena/engine/spawners.h"
#include "rules/arena/engine/spawning.h"

namespace hexwright::arena {
namespace {

constexpr int roundsToRevive = 2;

void putSeatOut(Game& game, int seat, Reason why)
{
    State& state = game.state;
    state.seats[seat].out = true;
    state.endingInDoubt = true;
    int figures = 0;
    for (int index = 0; index < std::ssize(state.units); ++index) {
        if (state.units[index].seat == seat && state.units[index].onBoard() && !giveBack(game, index)) {
            figures += state.units[index].count;
            state.units[index].leftWithSeat = true;
            removeUnit(state, index);
        }
    }
    game.log(EventType::Out, {.why = why, .subject = cardActor(none, seat), .amount = figures});
    for (Spawner& spawner : state.spawners) {
        if (spawner.payer == seat)
            endOrder(state, spawner);
        testDisruption(game, spawner);
    }
}

bool hasStandingAlly(const State& state, int seat)
{
    return std::ranges::any_of(state.seatOrder, [&](int other) {
        const Unit* hero = state.heroOf(other);
        return other != seat && !state.enemies(seat, other) && hero != nullptr && hero->able();
    });
}

void giveUpWhere(Game& game, auto hopeless)
{
    for (const int seat : game.state.seatOrder) {
        if (const Unit* hero = game.state.heroOf(seat); hero != nullptr && hero->downed && hopeless(seat))
            putSeatOut(game, seat, Reason::NotRevived);
    }
}

} // namespace

void downHero(Game& game, int hero, EventFields note)
{
    State& state = game.state;
    Unit& unit = state.units[hero];
    Seat& seat = state.seats[unit.seat];
    const Recovery recovery = state.settings().recovery;

    // With nowhere to lie, a hero cannot wait for help.
    if (recovery == Recovery::Ally && note.why != Reason::BoxedIn && hasStandingAlly(state, unit.seat)) {
        unit.downed = true;
        unit.hp[0] = 0;
        seat.dueRound = state.round + roundsToRevive;
        stir(state, unit.hex);
        game.log(
            EventType::Downed, unit,
            {.why = Reason::AwaitsAlly, .detail = seat.dueRound, .healthLost = note.healthLost, .dealer = note.dealer});
        return;
    }

    const bool returns = recovery == Recovery::Respawn && --seat.lives > 0;
    note.why = returns ? Reason::Respawn : note.why;
    note.detail = seat.lives;
    game.log(EventType::Downed, unit, note);
    dropStatuses(state, idOf(unit));
    dropTimedBonuses(state, hero);
    removeUnit(state, hero);
    if (returns) {
        seat.keptBonuses = unit.bonuses;
        seat.dueRound = state.round + 1;
        return;
    }
    putSeatOut(game, unit.seat, Reason::Unstated);
    giveUpWhere(game, [&](int other) { return !hasStandingAlly(state, other); });
}

void putTeamOut(Game& game, std::optional<int> team)
{
    const State& state = game.state;
    for (const int seat : state.seatOrder) {
        if (!state.seats[seat].out && (team.value_or(0) == 0 || state.seats[seat].team == team))
            putSeatOut(game, seat, Reason::Lost);
    }
}

void revive(Game& game, int rescuer, Hex at)
{
    State& state = game.state;
    state.turn.ap -= reviveAp;
    Unit& fallen = state.units[state.places[at].unit];
    fallen.downed = false;
    restoreHealth(fallen);
    stir(state, at);
    game.log(EventType::Revive, fallen, {.from = state.units[rescuer].hex, .object = actorOf(state.units[rescuer])});
    testDisruptionAround(game, at);
}

bool respawnIfDue(Game& game, int seat)
{
    const State& state = game.state;
    const Seat& waiting = state.seats[seat];
    if (waiting.out || waiting.hero != none || waiting.dueRound > state.round)
        return false;
    const PieceRule& start = state.definition->pieces[waiting.start];
    const Unit hero{.card = waiting.heroCard,
                    .seat = static_cast<std::uint8_t>(seat),
                    .hero = true,
                    .bonuses = waiting.keptBonuses,
                    .names = {start.name, none, none},
                    .piece = waiting.start};
    spawnUnit(game, hero, start.origin, Reason::Respawn);
    return true;
}

void giveUpDownedHeroes(Game& game)
{
    giveUpWhere(game, [&](int seat) { return game.state.seats[seat].dueRound <= game.state.round; });
}

} // namespace hexwright::arena
