#include "rules/territory/round.h"

namespace hexwright::territory {
namespace {

void beginRound(const Game& game)
{
    State& state = game.state;
    ++state.round;
    state.seatOrder.clear();
    for (int seat = 1; seat <= limits::seats; ++seat) {
        if (state.seats[seat].playing)
            state.seatOrder.push_back(seat);
    }
    state.dice.shuffle(state.seatOrder.begin(), state.seatOrder.end());
    updateTiles(game);
    state.phase = state.seatOrder.empty() ? Phase::March : Phase::Orders;
    state.turn = 0;
    state.ordersLeft = state.settings().ordersPerRound;
}

/// The seats of the team of `seat`, if it has had enemies and none is left.
std::uint32_t winnersWith(const State& state, int seat)
{
    std::uint32_t team = 0;
    bool contested = false;
    for (const SeatInfo& other : state.definition->seats) {
        if (state.definition->allied(seat, other.seat))
            team |= 1U << other.seat;
        else if (state.seats[other.seat].playing)
            return 0;
        else
            contested = true;
    }
    return contested ? team : 0;
}

void endGame(const Game& game, Result result, std::uint32_t winners)
{
    State& state = game.state;
    state.phase = Phase::Update;
    state.outcome = {result, winners, state.round};
    game.log({.type = EventType::Duration, .amount = state.round * state.settings().minutesPerRound});
    game.log(endEvent(state.outcome));
}

} // namespace

void advanceRound(const Game& game)
{
    State& state = game.state;
    if (state.phase == Phase::Update) {
        beginRound(game);
        return;
    }
    if (!state.seatOrder.empty()) {
        const int seat = state.seatOrder[state.turn++];
        march(game, seat);
        if (const std::uint32_t winners = winnersWith(state, seat); winners != 0) {
            endGame(game, Result::Win, winners);
            return;
        }
    }
    if (state.turn < std::ssize(state.seatOrder))
        return;
    state.phase = Phase::Update;
    if (state.round == state.settings().roundLimit)
        endGame(game, Result::Limit, 0);
}

void endOrders(State& state)
{
    state.ordersLeft = state.settings().ordersPerRound;
    if (++state.turn == std::ssize(state.seatOrder)) {
        state.turn = 0;
        state.phase = Phase::March;
    }
}

} // namespace hexwright::territory
