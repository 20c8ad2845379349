#include "rules/arena/engine/ending.h"

namespace hexwright::arena {
namespace {

void endGame(Game& game, Result result, std::uint32_t winners = 0)
{
    game.state.outcome = {result, winners, game.state.round};
    if (game.sink != nullptr)
        game.sink->record(endEvent(game.state.outcome));
}

/// The seats of every team that has a seat for which `counts` holds, as bits.
std::uint32_t teamsWhere(const State& state, auto counts)
{
    std::uint32_t seats = 0;
    for (const int seat : state.seatOrder) {
        if (!counts(seat))
            continue;
        for (const int mate : state.seatOrder)
            seats |= state.enemies(seat, mate) ? 0U : 1U << mate;
    }
    return seats;
}

std::uint32_t teamsIn(const State& state)
{
    return teamsWhere(state, [&](int seat) { return !state.seats[seat].out; });
}

/// The team to which all these seats belong, or 0.
int soleTeam(const State& state, std::uint32_t seats)
{
    if (seats == 0)
        return 0;
    const int first = std::countr_zero(seats);
    return seats == teamsWhere(state, [first](int seat) { return seat == first; }) ? state.seats[first].team : 0;
}

void testNexus(Game& game)
{
    State& state = game.state;
    const int team = soleTeam(state, teamsWhere(state, [&](int seat) {
                                  const Unit* hero = state.heroOf(seat);
                                  return hero != nullptr && hero->able() && state.tileAt(hero->hex).objective;
                              }));
    state.nexusRounds = team == state.nexusTeam ? state.nexusRounds + 1 : 1;
    state.nexusTeam = team;
    if (team == 0)
        return;
    game.log(EventType::Hold, {.amount = state.nexusRounds, .detail = team});
    if (state.nexusRounds >= state.settings().holdRounds)
        declareWinner(game, team);
}

} // namespace

void testEnding(Game& game)
{
    State& state = game.state;
    if (game.isBusy() || !std::exchange(state.endingInDoubt, false) || game.over() || state.seatOrder.empty())
        return;
    const Goal goal = state.settings().goal;
    const std::uint32_t stillIn = teamsIn(state);
    const bool contest =
        goal == Goal::LastStanding && soleTeam(state, teamsWhere(state, [](int /*seat*/) { return true; })) == 0;
    const bool cleared = goal == Goal::DestroyBreeders && state.breederDestroyed && state.breedersLeft == 0;
    if (stillIn == 0)
        endGame(game, contest ? Result::Draw : Result::Loss);
    else if (cleared || (contest && soleTeam(state, stillIn) != 0))
        endGame(game, Result::Win, stillIn);
}

void testRoundEnd(Game& game)
{
    const State& state = game.state;
    testEnding(game);
    if (!game.over() && state.settings().goal == Goal::HoldNexus)
        testNexus(game);
    if (game.over() || state.round < state.settings().roundLimit)
        return;
    if (state.settings().goal == Goal::Survive)
        declareWinner(game, std::nullopt);
    stopAtLimit(game);
}

void stopAtLimit(Game& game)
{
    if (!game.over())
        endGame(game, Result::Limit);
}

void declareWinner(Game& game, std::optional<int> team)
{
    const State& state = game.state;
    if (state.seatOrder.empty())
        return;
    const std::uint32_t winners =
        team ? teamsWhere(state, [&](int seat) { return state.seats[seat].team == *team; }) : teamsIn(state);
    endGame(game, winners == 0 ? Result::Loss : Result::Win, winners);
}

} // namespace hexwright::arena
