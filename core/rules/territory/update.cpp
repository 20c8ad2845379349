#include "rules/territory/round.h"

namespace hexwright::territory {
namespace {

bool standsOn(const State& state, int seat, Hex hex)
{
    return std::ranges::binary_search(state.seats[seat].columns, hex, {}, &Column::hex);
}

/// Enemies fight as they meet, so only team-mates share a hex. Of those, whoever began the count keeps it.
int occupierOf(const State& state, Hex hex)
{
    if (standsOn(state, state.plots[hex].occupier, hex))
        return state.plots[hex].occupier;
    const auto seat = std::ranges::find_if(state.seatOrder, [&](int other) { return standsOn(state, other, hex); });
    return seat == state.seatOrder.end() ? wildSeat : *seat;
}

void runOccupation(const Game& game, Hex hex)
{
    Plot& plot = game.state.plots[hex];
    const int seat = occupierOf(game.state, hex);
    if (std::exchange(plot.occupier, static_cast<std::uint8_t>(seat)) != seat)
        plot.occupiedFor = 0;
    if (seat == wildSeat)
        return;
    if (++plot.occupiedFor < game.state.settings().occupyRounds) {
        game.logAt({.type = EventType::Occupying, .subject = actorOf(seat), .amount = plot.occupiedFor}, hex);
        return;
    }
    plot = {.level = plot.level, .owner = plot.occupier, .rule = plot.rule, .stockpile = plot.stockpile};
    game.logAt({.type = EventType::DormantGained, .subject = actorOf(seat), .amount = plot.level}, hex);
}

void produce(const Game& game, Hex hex)
{
    Plot& plot = game.state.plots[hex];
    addCapped(plot.stockpile, plot.level);
    const int cost = game.state.settings().levelCost * plot.level;
    if (plot.stockpile < cost || plot.level == limits::tileLevel)
        return;
    plot.stockpile -= cost;
    ++plot.level;
    game.logAt({.type = EventType::LevelUp, .subject = actorOf(plot.owner), .amount = plot.level}, hex);
}

} // namespace

void updateTiles(const Game& game)
{
    State& state = game.state;
    std::array<int, limits::seats + 1> raised{};
    for (Hex hex = 1; hex < std::ssize(state.plots); ++hex) {
        Plot& plot = state.plots[hex];
        if (plot.dormant)
            runOccupation(game, hex);
        if (plot.owner == wildSeat)
            continue;
        if (state.spawns(hex)) {
            addCapped(plot.garrison, plot.level);
            addCapped(raised[plot.owner], plot.level);
        }
        if (state.produces(hex))
            produce(game, hex);
    }
    for (int seat = 1; seat <= limits::seats; ++seat) {
        if (raised[seat] > 0)
            game.log({.type = EventType::Income, .subject = actorOf(seat), .amount = raised[seat]});
    }
}

} // namespace hexwright::territory
