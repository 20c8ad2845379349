#include "rules/territory/view.h"

namespace hexwright::territory {
namespace {

/// Null where it needs no mark: the usual kind has one only if the designer has given it a picture.
const Card* markedCard(const State& state, int kind)
{
    const Card* card = state.definition->cardOf(kind);
    return card != nullptr && (kind != 0 || !card->picture.empty()) ? card : nullptr;
}

void showTile(const State& state, Hex hex, TileMap& tiles)
{
    const Plot& plot = state.plots[hex];
    const Cell cell = state.cellOf(hex);
    if (const Tile tile = tiles.at(cell); tile.level != plot.level || tile.owner != plot.owner)
        tiles.set(cell, {tile.type, plot.level, plot.owner, tile.look});

    const auto designed = tiles.details().find(cell);
    if (designed == tiles.details().end() && plot.rule == TileRule::None && plot.stockpile == 0 && plot.kind == 0 &&
        state.garrisonAt(hex) == 0)
        return;
    TileDetails details = designed == tiles.details().end() ? TileDetails{} : designed->second;
    details.rule = plot.rule;
    details.stockpile = plot.stockpile;
    details.garrison = state.garrisonAt(hex);
    if (plot.kind != 0)
        details.config = configFor(state.definition->cardOf(plot.kind)->id);
    else if (state.definition->units.chosenBy(details.config) != nullptr)
        details.config.clear();
    tiles.setDetails(cell, std::move(details));
}

void showSign(const State& state, Hex hex, std::vector<TileSign>& signs)
{
    const Plot& plot = state.plots[hex];
    const bool works = plot.owner != wildSeat;
    const bool damaged = plot.damage > 0;
    TileSign sign{.at = state.cellOf(hex),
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
    if (const Card* unit = markedCard(state, plot.kind); unit != nullptr && sign.spawns) {
        sign.emblem = emblemOf(*unit);
        sign.picture = unit->picture;
    }
    if (sign != TileSign{sign.at})
        signs.push_back(sign);
}

int facingOf(const State& state, const Column& column)
{
    if (column.hex == column.goal)
        return -1;
    const auto ways = directions(GridKind::Hex);
    const Cell step = state.cellOf(column.route->hexes[column.step + 1]) - state.cellOf(column.hex);
    return static_cast<int>(std::ranges::find(ways, step) - ways.begin());
}

/// As the kind that most of its units are.
Token withKind(const State& state, Token token, int kind)
{
    if (const Card* card = state.definition->cardOf(kind))
        token.card = card->id;
    if (const Card* card = markedCard(state, kind)) {
        token.emblem = emblemOf(*card);
        token.picture = card->picture;
    }
    return token;
}

void showForces(const State& state, std::vector<Token>& tokens)
{
    const int hexes = static_cast<int>(state.plots.size());
    for (Hex hex = 1; hex < hexes; ++hex) {
        const Plot& plot = state.plots[hex];
        if (plot.garrison.health() == 0)
            continue;
        const Token token{.kind = TokenKind::Garrison,
                          .at = state.cellOf(hex),
                          .id = hex,
                          .seat = plot.owner,
                          .count = state.garrisonAt(hex)};
        const auto& byKind = plot.garrison.byKind;
        tokens.push_back(withKind(state, token, static_cast<int>(std::ranges::max_element(byKind) - byKind.begin())));
    }
    for (const SeatInfo& info : state.definition->seats) {
        const std::vector<const Column*> columns = state.columnsInMapOrder(info.seat);
        for (auto first = columns.begin(); first != columns.end();) {
            const Column& leader = **first;
            const auto here = std::ranges::equal_range(first, columns.end(), leader.hex, {}, &Column::hex);
            Token token{.kind = TokenKind::Column,
                        .at = state.cellOf(leader.hex),
                        .id = hexes + leader.id,
                        .seat = info.seat,
                        .facing = facingOf(state, leader),
                        .label = state.plots[leader.hex].owner == info.seat ? "" : std::to_string(info.seat),
                        .count = 0};
            for (const Column* column : here)
                addCapped(token.count, state.unitsOf(*column));
            tokens.push_back(withKind(state, token, std::ranges::max(here, {}, &Column::health)->kind));
            first = here.end();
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
    BoardView view = groundOf(scenario);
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
