#include "edit/scenario_edits.h"
#include "model/limits.h"
#include "validate/checks.h"

namespace hexwright::checks {
namespace {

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
            scenario.tiles.set(cell, {tile.type, tile.level, owner});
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
