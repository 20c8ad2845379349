#include "rules/territory/state.h"

namespace hexwright::territory {

State::State(const Definition& rules) : definition(&rules), plots(rules.graph.size())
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
            plots[hex].rule = details.rule;
            plots[hex].stockpile = std::max(details.stockpile, 0);
            plots[hex].garrison = std::max(details.garrison, 0);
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
    for (const Plot& plot : plots)
        hash.add(plot.level, plot.owner, plot.occupier, plot.dormant, plot.rule, plot.stockpile, plot.garrison,
                 plot.damage, plot.occupiedFor);
    for (const Seat& seat : seats) {
        hash.add(seat.playing, seat.paths.size(), seat.columns.size());
        for (const SharedRoute& path : seat.paths)
            hash.add(path->hash);
        for (const Column& column : seat.columns)
            hash.add(column.id, column.count, column.step, column.route->hash);
    }
    return hash.value();
}

void State::clearPath(Hex from)
{
    if (std::exchange(plots[from].goal, noHex) != noHex)
        std::erase_if(seats[plots[from].owner].paths,
                      [from](const SharedRoute& path) { return path->hexes.front() == from; });
}

} // namespace hexwright::territory
