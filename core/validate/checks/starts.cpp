#include "edit/scenario_edits.h"
#include "links/references.h"
#include "model/limits.h"
#include "validate/checks.h"
#include "validate/fixes.h"
#include "validate/thresholds.h"

#include <map>
#include <set>

namespace hexwright::checks {
namespace {

const Piece* startCrowding(GridKind grid, const std::map<Cell, const Piece*>& starts, Cell cell, int least)
{
    for (int q = 1 - least; q < least; ++q) {
        const auto last = starts.lower_bound(cell + Cell{q, least});
        for (auto near = starts.upper_bound(cell + Cell{q, -least}); near != last; ++near) {
            if (distance(grid, cell, near->first) < least)
                return near->second;
        }
    }
    return nullptr;
}

using SeatsTaken = std::array<bool, limits::seats + 1>;

/// Gives each start that has no seat, or an earlier start's, the lowest free one.
SeatsTaken seatEveryStart(std::vector<Piece>& pieces)
{
    SeatsTaken taken{};
    taken[wildSeat] = true;
    std::vector<Piece*> unseated;
    for (Piece& piece : pieces) {
        if (piece.kind != PieceKind::Start)
            continue;
        if (taken.at(piece.seat))
            unseated.push_back(&piece);
        taken.at(piece.seat) = true;
    }
    for (Piece* start : unseated) {
        start->seat = static_cast<int>(std::ranges::find(taken, false) - taken.begin());
        taken.at(start->seat) = true;
    }
    return taken;
}

void renumberSeats(ProjectScenario& scenario)
{
    // Seats without a start move to the end, so that teams and owners that differed still differ.
    const SeatsTaken taken = seatEveryStart(scenario.pieces);
    std::array<std::uint8_t, limits::seats + 1> numberOf{};
    std::uint8_t next = 0;
    for (const bool hasStart : {true, false}) {
        for (int seat = 0; seat <= limits::seats; ++seat) {
            if (taken[seat] == hasStart)
                numberOf[seat] = next++;
        }
    }
    for (Piece& piece : scenario.pieces) {
        piece.seat = numberOf.at(piece.seat);
        piece.team = numberOf.at(piece.team);
    }
    const TileMap before = scenario.tiles;
    before.forEach([&](Cell cell, Tile tile) {
        if (const std::uint8_t owner = numberOf.at(tile.owner); owner != tile.owner)
            scenario.tiles.set(cell, {tile.type, tile.level, owner, tile.look});
    });
}

std::map<int, std::vector<Cell>> startsBySeat(const Scenario& scenario)
{
    std::map<int, std::vector<Cell>> starts;
    for (const Piece& piece : scenario.piecesOf(PieceKind::Start))
        starts[piece.seat].push_back(piece.at);
    return starts;
}

std::optional<Patch> renumbering(const Scenario& scenario)
{
    if (std::ranges::count(scenario.pieces, PieceKind::Start, &Piece::kind) > limits::seats)
        return std::nullopt;
    return changeScenario(scenario.name, Message::tr("Number the seats from 1"), renumberSeats);
}

} // namespace

void seatNoStart(const Scenario& scenario, const Report& report)
{
    const bool hasUnits = scenario.rules->reads(PieceKind::Unit);
    std::map<int, std::vector<Cell>> held;
    for (const Piece& piece : scenario.pieces) {
        if (hasUnits && piece.kind == PieceKind::Unit && piece.seat != wildSeat)
            held[piece.seat].push_back(piece.at);
    }
    if (!hasUnits) {
        scenario.tiles.forEach([&](Cell cell, Tile tile) {
            if (tile.owner != wildSeat)
                held[tile.owner].push_back(cell);
        });
    }
    std::set<int> seated{wildSeat};
    for (const Piece& piece : scenario.piecesOf(PieceKind::Start)) {
        // That is another check's finding, and may well be the start that is missing.
        if (!seated.insert(piece.seat).second)
            return;
        held.erase(piece.seat);
    }
    for (const auto& [seat, cells] : held) {
        report((hasUnits ? Message::tr("seat %1 has no start, so its units stand still")
                         : Message::tr("seat %1 has no start, so its tiles are nobody's"))
                   .arg(seat),
               cells)
            .isAbout({std::to_string(seat)});
    }
}

void startNearEdge(const Scenario& scenario, const Report& report)
{
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind != PieceKind::Start || !scenario.tiles.contains(piece.at))
            continue;
        std::vector<Cell> missing;
        for (const Cell step : directions(scenario.grid)) {
            if (!scenario.tiles.contains(piece.at + step))
                missing.push_back(piece.at + step);
        }
        if (missing.empty())
            continue;
        report(Message::tr("%1 is at the edge of the map: there is no tile at %2")
                   .arg(describe(piece))
                   .arg(cellText(missing.front())),
               {piece.at}, layTiles(scenario, Message::tr("Fill the ring round the start"), missing))
            .isAbout({"edge"}, {static_cast<int>(missing.size())});
    }
}

void startRingSpecial(const Scenario& scenario, const Report& report)
{
    for (const Piece& piece : scenario.piecesOf(PieceKind::Start)) {
        const std::vector<Cell> special = specialTilesRound(scenario, piece.at);
        if (special.empty())
            continue;
        report(Message::tr("%1 needs generic tiles under and round it, but %2 is of the type %3")
                   .arg(describe(piece))
                   .arg(cellText(special.front()))
                   .arg(tileTypeTitle(scenario.tileTypes, scenario.tiles.at(special.front()).type)),
               special, layTiles(scenario, Message::tr("Make the start's ring generic"), special))
            .isAbout({"ring"});
    }
}

void startTooClose(const Scenario& scenario, const Report& report)
{
    const int least = thresholdsOf(scenario).startDistance;
    std::map<Cell, const Piece*> earlier;
    for (const Piece& piece : scenario.piecesOf(PieceKind::Start)) {
        if (const Piece* other = startCrowding(scenario.grid, earlier, piece.at, least)) {
            report(Message::tr("%1 and %2 are only %3 apart; starts need at least %4")
                       .arg(describe(*other))
                       .arg(describe(piece))
                       .arg(distance(scenario.grid, other->at, piece.at))
                       .arg(least),
                   {other->at, piece.at})
                .isAbout({"starts"}, {least - distance(scenario.grid, other->at, piece.at)});
        }
        earlier.emplace(piece.at, &piece);
    }
}

void startSeatClashes(const Scenario& scenario, const Report& report)
{
    for (const auto& [seat, starts] : startsBySeat(scenario)) {
        if (seat == wildSeat) {
            report(Message::tr("the start at %1 has no seat").arg(cellText(starts.front())), starts,
                   renumbering(scenario))
                .isAbout({"none"});
        } else if (starts.size() > 1) {
            report(Message::tr("seat %1 has %2 starts").arg(seat).arg(std::ssize(starts)), starts,
                   renumbering(scenario))
                .isAbout({"several", std::to_string(seat)});
        }
    }
}

void startSeats(const Scenario& scenario, const Report& report)
{
    // In a layout they have no play to stop.
    if (!scenario.rules->isPlayable())
        startSeatClashes(scenario, report);
    int before = wildSeat;
    for (const auto& [seat, starts] : startsBySeat(scenario)) {
        if (seat > before + 1) {
            report(Message::tr("seat %1 has a start, but seat %2 has none").arg(seat).arg(seat - 1), starts,
                   renumbering(scenario))
                .isAbout({"gap", std::to_string(seat)}, {seat - before});
        }
        before = seat;
    }
}

} // namespace hexwright::checks
