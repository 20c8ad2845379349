#include "rules/territory/view.h"

namespace hexwright::territory {
namespace {

void showTile(const State& state, Hex hex, TileMap& tiles)
{
    const Plot& plot = state.plots[hex];
    const Cell cell = state.cellOf(hex);
    if (const Tile tile = tiles.at(cell); tile.level != plot.level || tile.owner != plot.owner)
        tiles.set(cell, {tile.type, plot.level, plot.owner});

    const auto designed = tiles.details().find(cell);
    if (designed == tiles.details().end() && plot.rule == TileRule::None && plot.stockpile == 0 && plot.garrison == 0)
        return;
    TileDetails details = designed == tiles.details().end() ? TileDetails{} : designed->second;
    details.rule = plot.rule;
    details.stockpile = plot.stockpile;
    details.garrison = plot.garrison;
    tiles.setDetails(cell, std::move(details));
}

void showForces(const State& state, std::vector<Token>& tokens)
{
    std::map<std::pair<Hex, int>, Token> forces;
    const auto add = [&](Hex hex, int seat, int count, int id, Hex goal) {
        const Token first{.kind = TokenKind::Drone,
                          .at = state.cellOf(hex),
                          .id = id,
                          .seat = seat,
                          .label = goal == noHex ? "⚑" : "→ " + cellText(state.cellOf(goal)),
                          .count = 0};
        addCapped(forces.try_emplace({hex, seat}, first).first->second.count, count);
    };
    const int hexes = static_cast<int>(state.plots.size());
    for (Hex hex = 1; hex < hexes; ++hex) {
        if (const Plot& plot = state.plots[hex]; plot.garrison > 0)
            add(hex, plot.owner, plot.garrison, hex, plot.goal);
    }
    for (const int seat : state.seatOrder) {
        for (const Column& column : state.seats[seat].columns)
            add(column.hex, seat, column.count, hexes + column.id, column.goal());
    }
    for (auto& [place, token] : forces)
        tokens.push_back(std::move(token));
}

} // namespace

BoardView viewOf(const State& state)
{
    const Scenario& scenario = state.definition->scenario;
    BoardView view{scenario.grid, scenario.tileTypes, scenario.tiles, scenario.lanes, scenario.areas};
    for (Hex hex = 1; hex < std::ssize(state.plots); ++hex)
        showTile(state, hex, view.tiles);
    for (const SeatInfo& info : state.definition->seats) {
        SeatView& seat = view.seats.emplace_back(SeatView{.seat = info.seat, .team = info.team});
        seat.out = !state.seats[info.seat].playing;
        if (seat.out)
            continue;
        const Hex home = state.definition->homes[info.seat];
        seat.hp = state.claimHp(home);
        seat.maxHp = state.fullClaimHp(home);
        seat.commandPoints = state.seatToAct() == info.seat ? state.ordersLeft : 0;
        view.tokens.push_back({.kind = TokenKind::Start,
                               .at = state.cellOf(home),
                               .seat = info.seat,
                               .hp = seat.hp,
                               .maxHp = seat.maxHp});
    }
    showForces(state, view.tokens);
    return view;
}

} // namespace hexwright::territory
