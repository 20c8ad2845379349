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

void showSign(const State& state, Hex hex, std::vector<TileSign>& signs)
{
    const Plot& plot = state.plots[hex];
    const bool works = plot.owner != wildSeat;
    const bool damaged = plot.damage > 0;
    const TileSign sign{.at = state.cellOf(hex),
                        .home = state.isHome(hex) ? plot.owner : wildSeat,
                        .level = (works || plot.dormant) && plot.level > 1 ? plot.level : 0,
                        .spawns = works ? state.spawns(hex) : plot.rule == TileRule::Spawn,
                        .produces = works ? state.produces(hex) : plot.rule == TileRule::Produce,
                        .dormant = plot.dormant,
                        .hp = damaged ? state.claimHp(hex) : 0,
                        .maxHp = damaged ? state.fullClaimHp(hex) : 0,
                        .occupier = plot.occupier,
                        .timer = plot.occupiedFor,
                        .timerEnd = plot.dormant ? state.settings().occupyRounds : 0};
    if (sign != TileSign{sign.at})
        signs.push_back(sign);
}

int facingOf(const State& state, const Column& column)
{
    if (column.hex == column.goal())
        return -1;
    const auto ways = directions(GridKind::Hex);
    const Cell step = state.cellOf(column.route->hexes[column.step + 1]) - state.cellOf(column.hex);
    return static_cast<int>(std::ranges::find(ways, step) - ways.begin());
}

void showForces(const State& state, std::vector<Token>& tokens)
{
    const int hexes = static_cast<int>(state.plots.size());
    for (Hex hex = 1; hex < hexes; ++hex) {
        if (const Plot& plot = state.plots[hex]; plot.garrison > 0)
            tokens.push_back({.kind = TokenKind::Garrison,
                              .at = state.cellOf(hex),
                              .id = hex,
                              .seat = plot.owner,
                              .count = plot.garrison});
    }
    for (const SeatInfo& info : state.definition->seats) {
        Hex last = noHex;
        for (const Column& column : state.seats[info.seat].columns) {
            if (std::exchange(last, column.hex) == column.hex) {
                addCapped(tokens.back().count, column.count);
                continue;
            }
            tokens.push_back({.kind = TokenKind::Column,
                              .at = state.cellOf(column.hex),
                              .id = hexes + column.id,
                              .seat = info.seat,
                              .facing = facingOf(state, column),
                              .label = state.plots[column.hex].owner == info.seat ? "" : std::to_string(info.seat),
                              .count = column.count});
        }
    }
}

} // namespace

std::vector<Cell> cellsOf(const State& state, const Route& route)
{
    std::vector<Cell> cells(route.hexes.size());
    std::ranges::transform(route.hexes, cells.begin(), [&](Hex hex) { return state.cellOf(hex); });
    return cells;
}

BoardView viewOf(const State& state)
{
    const Scenario& scenario = state.definition->scenario;
    BoardView view{scenario.grid, scenario.tileTypes, scenario.tiles, scenario.lanes, scenario.areas};
    for (Hex hex = 1; hex < std::ssize(state.plots); ++hex) {
        showTile(state, hex, view.tiles);
        showSign(state, hex, view.signs);
    }
    for (const SeatInfo& info : state.definition->seats) {
        SeatView& seat = view.seats.emplace_back(SeatView{.seat = info.seat, .team = info.team});
        seat.out = !state.seats[info.seat].playing;
        if (seat.out)
            continue;
        const Hex home = state.definition->homes[info.seat];
        seat.hp = state.claimHp(home);
        seat.maxHp = state.fullClaimHp(home);
        for (const SharedRoute& path : state.seats[info.seat].paths)
            view.paths.push_back({info.seat, cellsOf(state, *path)});
    }
    showForces(state, view.tokens);
    return view;
}

} // namespace hexwright::territory
