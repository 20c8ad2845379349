#include "rules/territory/definition.h"

namespace hexwright::territory {
namespace {

HexGraph walkableTiles(const Scenario& scenario)
{
    if (scenario.grid != GridKind::Hex)
        throw Error(Message::tr("the territory rules are played on hexes, and this map has squares"));
    std::vector<Cell> cells;
    scenario.tiles.forEach([&](Cell cell, Tile tile) {
        if (!behaviourOf(scenario.tileTypes, tile.type).blocksWalking)
            cells.push_back(cell);
    });
    return HexGraph(cells);
}

void floodRegion(Definition& definition, Hex first)
{
    definition.ground[first].region = first;
    for (std::vector<Hex> open{first}; !open.empty();) {
        const Hex hex = open.back();
        open.pop_back();
        for (const Hex next : definition.graph.neighbours(hex)) {
            if (next != noHex && std::exchange(definition.ground[next].region, first) == noHex)
                open.push_back(next);
        }
    }
}

void seatStart(Definition& definition, const Piece& start)
{
    definition.homes[start.seat] = definition.graph.hexAt(start.at);
    definition.teams[start.seat] = start.teamOrSeat();
    definition.seats.push_back({start.seat, definition.teams[start.seat]});
}

} // namespace

Definition::Definition(Scenario source)
    : scenario(std::move(source)), settings(optionTable().read(scenario.options)), graph(walkableTiles(scenario)),
      ground(graph.size())
{
    for (Hex hex = 1; hex < graph.size(); ++hex) {
        const TileBehaviour tile = scenario.behaviourAt(graph.cellOf(hex));
        ground[hex].objective = tile.objective;
        ground[hex].plain = tile.isPlain();
        if (tile.objective)
            nexuses.push_back(hex);
        if (ground[hex].region == noHex)
            floodRegion(*this, hex);
    }
    for (const Lane& lane : scenario.lanes) {
        for (const Cell cell : lane.hexes)
            ground[graph.hexAt(cell)].lane = true;
    }
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind == PieceKind::Start)
            seatStart(*this, piece);
    }
    std::ranges::sort(seats, {}, &SeatInfo::seat);
}

} // namespace hexwright::territory
