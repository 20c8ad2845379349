#include "rules/territory/round.h"

namespace hexwright::territory {
namespace {

bool standsOn(const State& state, int seat, Hex hex)
{
    return (state.visitors[hex].seats & seatBit(seat)) != 0;
}

/// Of team-mates, whoever began the count keeps it.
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
    plot = {
        .level = plot.level, .owner = plot.occupier, .rule = plot.rule, .kind = plot.kind, .stockpile = plot.stockpile};
    game.logAt({.type = EventType::DormantGained, .subject = actorOf(seat), .amount = plot.level}, hex);
}

/// Returns how many.
int spawn(State& state, Plot& plot)
{
    const UnitKind& kind = state.definition->kinds[plot.kind];
    plot.training += plot.level;
    const int units = kind.cost == 1 ? plot.training : plot.training / kind.cost;
    plot.training -= units * kind.cost;
    addCapped(plot.garrison.byKind[plot.kind], std::int64_t{units} * kind.hp);
    return units;
}

void tellIncome(const Game& game, int seat, std::span<const int> unitsByKind)
{
    for (std::size_t place = 0; const UnitKind& kind : game.state.definition->kinds) {
        if (const int units = unitsByKind[place++]; units > 0)
            game.log({.type = EventType::Income, .subject = actorOf(seat, kind.card), .amount = units});
    }
}

} // namespace

bool riseIfPaidFor(const Game& game, Hex hex)
{
    Plot& plot = game.state.plots[hex];
    const int cost = game.state.settings().levelCost * plot.level;
    if (plot.stockpile < cost || plot.level >= game.state.settings().highestLevel)
        return false;
    plot.stockpile -= cost;
    ++plot.level;
    game.logAt({.type = EventType::LevelUp, .subject = actorOf(plot.owner), .amount = plot.level}, hex);
    return true;
}

void updateTiles(const Game& game)
{
    State& state = game.state;
    std::array<std::array<int, mostKinds>, limits::seats + 1> raised{};
    for (Seat& seat : state.seats)
        seat.tiles.clear();
    state.dormantTiles.clear();
    for (Hex hex = 1; hex < std::ssize(state.plots); ++hex) {
        Plot& plot = state.plots[hex];
        if (plot.dormant && (state.visitors[hex].seats != 0 || plot.occupier != wildSeat))
            runOccupation(game, hex);
        if (plot.dormant)
            state.dormantTiles.push_back(hex);
        if (plot.owner == wildSeat)
            continue;
        state.seats[plot.owner].tiles.push_back(hex);
        if (state.spawns(hex))
            addCapped(raised[plot.owner][plot.kind], spawn(state, plot));
        if (state.produces(hex)) {
            addCapped(plot.stockpile, plot.level);
            riseIfPaidFor(game, hex);
        }
    }
    for (const SeatInfo& info : state.definition->seats)
        tellIncome(game, info.seat, raised[info.seat]);
}

} // namespace hexwright::territory
