#include "rules/territory/state.h"

namespace hexwright::territory {

State::State(const Definition& rules) : definition(&rules), plots(rules.graph.size()), visitors(plots.size())
{
    const TileMap& tiles = rules.scenario.tiles;
    for (const SeatInfo& info : rules.seats)
        seats[info.seat].playing = true;
    for (Hex hex = 1; hex < rules.graph.size(); ++hex) {
        const Tile tile = tiles.at(cellOf(hex));
        plots[hex].level = std::max<std::uint8_t>(tile.level, 1);
        plots[hex].owner = seats[tile.owner].playing ? tile.owner : wildSeat;
    }
    for (const auto& [cell, details] : tiles.details()) {
        if (const Hex hex = rules.graph.hexAt(cell); hex != noHex) {
            Plot& plot = plots[hex];
            if (const Card* unit = rules.units.chosenBy(details.config); unit != nullptr)
                plot.kind = rules.kindOf(static_cast<int>(unit - rules.scenario.cards.data())).value_or(0);
            plot.rule = details.rule;
            plot.stockpile = std::max(details.stockpile, 0);
            addCapped(plot.garrison.byKind[plot.kind],
                      std::int64_t{std::max(details.garrison, 0)} * rules.kinds[plot.kind].hp);
        }
    }
    for (const SeatInfo& info : rules.seats)
        plots[rules.homes[info.seat]].owner = static_cast<std::uint8_t>(info.seat);
}

int State::fullClaimHp(Hex hex) const
{
    const Plot& plot = plots[hex];
    if (plot.dormant)
        return 0;
    int factor = 1;
    if (isHome(hex))
        factor = settings().homeFactor;
    else if (isNexus(hex))
        factor = settings().nexusFactor;
    else if (!definition->ground[hex].plain)
        factor = settings().specialFactor;
    return plot.level * (plot.level + 1) / 2 * settings().claimHp * factor;
}

std::uint64_t State::hash() const
{
    Hasher hash;
    hash.add(round, phase, turn, ordersLeft, lastColumnId, outcome.result, outcome.winners, dice.state());
    for (const int seat : seatOrder)
        hash.add(seat);
    // What only other kinds of unit and slow ground bring about counts where it is there.
    for (const Plot& plot : plots) {
        hash.add(plot.level, plot.owner, plot.occupier, plot.dormant, plot.rule, plot.stockpile,
                 plot.garrison.byKind[0], plot.damage, plot.occupiedFor);
        if (plot.kind != 0 || plot.training != 0)
            hash.add(plot.kind, plot.training);
        for (std::size_t kind = 1; kind < definition->kinds.size(); ++kind)
            hash.add(plot.garrison.byKind[kind]);
    }
    for (int number = 0; const Seat& seat : seats) {
        hash.add(seat.playing, seat.paths.size(), seat.columns.size());
        for (const SharedRoute& path : seat.paths)
            hash.add(path->hash);
        for (const Column* column : columnsInMapOrder(number++)) {
            hash.add(column->id, column->health, column->step, column->route->hash);
            if (column->kind != 0 || column->effort != 0 || column->cargo != 0)
                hash.add(column->kind, column->effort, column->cargo);
        }
    }
    return hash.value();
}

std::vector<const Column*> State::columnsInMapOrder(int seat) const
{
    std::vector<const Column*> order(seats[seat].columns.size());
    std::ranges::transform(seats[seat].columns, order.begin(), [](const Column& column) { return &column; });
    std::ranges::sort(order, {}, [](const Column* each) { return std::tuple(each->hex, each->goal, each->id); });
    return order;
}

void State::lift(int seat)
{
    for (const Column& column : seats[seat].columns) {
        visitors[column.hex].seats &= ~seatBit(seat);
        visitors[column.hex].health -= column.health;
    }
}

void State::place(int seat)
{
    for (const Column& column : seats[seat].columns) {
        visitors[column.hex].seats |= seatBit(seat);
        visitors[column.hex].health += column.health;
    }
}

void State::clearPath(Hex from)
{
    if (std::exchange(plots[from].goal, noHex) != noHex)
        std::erase_if(seats[plots[from].owner].paths,
                      [from](const SharedRoute& path) { return path->hexes.front() == from; });
}

} // namespace hexwright::territory
