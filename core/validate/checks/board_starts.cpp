#include "edit/board_size.h"
#include "edit/piece_edits.h"
#include "edit/scenario_edits.h"
#include "links/references.h"
#include "model/game_type.h"
#include "validate/checks.h"
#include "validate/fixes.h"

#include <set>
#include <utility>

namespace hexwright::checks {
namespace {

/// Like another start and across the board from it, or else at the middle of the first row.
Patch placingOfStart(const Scenario& scenario, int seat)
{
    const CellBox box = scenario.tiles.bounds();
    Piece start{.kind = PieceKind::Start, .at = {(box.min.q + box.max.q) / 2, box.min.r}, .seat = seat};
    if (const auto other = std::ranges::find(scenario.pieces, PieceKind::Start, &Piece::kind);
        other != scenario.pieces.end()) {
        start.at = box.min + box.max - other->at;
        start.card = other->card;
        start.heroes = other->heroes;
    }
    return changeScenario(scenario.name, Message::tr("Place a start for seat %1").arg(seat),
                          [start](ProjectScenario& edited) {
                              const Cell at = freeGroundFor(edited, start);
                              edited.pieces.emplace_back(start).at = at;
                          });
}

std::set<Cell> groundReachedFrom(const Scenario& scenario, Cell start)
{
    const std::span<const Cell> straight = directions(scenario.grid);
    std::vector<Cell> steps(straight.begin(), straight.end());
    if (scenario.grid == GridKind::Square && scenario.rules->board && scenario.rules->board->stepsDiagonally)
        steps.insert(steps.end(), {Cell{1, 1}, Cell{1, -1}, Cell{-1, 1}, Cell{-1, -1}});
    std::set<Cell> reached{start};
    for (std::vector<Cell> open{start}; !open.empty();) {
        const Cell cell = open.back();
        open.pop_back();
        for (const Cell step : steps) {
            if (scenario.hasGround(cell + step) && reached.insert(cell + step).second)
                open.push_back(cell + step);
        }
    }
    return reached;
}

} // namespace

void boardStarts(const Scenario& scenario, const Report& report)
{
    const int seats = scenario.rules->fixedSeats;
    std::set<int> seated;
    int starts = 0;
    for (const Piece& start : scenario.piecesOf(PieceKind::Start)) {
        seated.insert(start.seat);
        ++starts;
        if (start.seat > seats && seats > 0) {
            report(Message::tr("%1 is played by %2 seats, so %3 is one too many")
                       .arg(scenario.rules->title)
                       .arg(seats)
                       .arg(describe(start)),
                   {start.at}, deletePieces(scenario.name, {indexOfPiece(scenario, start)}))
                .isAbout({"extra", std::to_string(start.seat)});
        }
    }
    // Otherwise the start is there with a wrong seat, which is reported.
    for (int seat = 1; seat <= seats && starts < seats; ++seat) {
        if (!seated.contains(seat))
            report(Message::tr("seat %1 has no start").arg(seat), {}, placingOfStart(scenario, seat))
                .isAbout({std::to_string(seat)});
    }
}

void boardCutOff(const Scenario& scenario, const Report& report)
{
    const auto first = std::ranges::find(scenario.pieces, PieceKind::Start, &Piece::kind);
    const bool isTooLarge = std::cmp_greater(scenario.tiles.size(), longestSideOf(scenario) * longestSideOf(scenario));
    if (first == scenario.pieces.end() || !scenario.hasGround(first->at) || isTooLarge)
        return;
    const std::set<Cell> reached = groundReachedFrom(scenario, first->at);
    for (const Piece& start : scenario.piecesOf(PieceKind::Start)) {
        if (scenario.hasGround(start.at) && !reached.contains(start.at)) {
            report(Message::tr("no walk leads from %1 to %2").arg(describe(*first)).arg(describe(start)),
                   {first->at, start.at})
                .isAbout({"starts"});
            return;
        }
    }
    scenario.tiles.forEach([&](Cell cell, Tile tile) {
        if (!reached.contains(cell) && scenario.behaviourAt(cell).objective && scenario.rules->reads(TileField::Type)) {
            report(Message::tr("no walk leads to the tile “%1” at %2")
                       .arg(tileTypeTitle(scenario.tileTypes, tile.type))
                       .arg(cellText(cell)),
                   {cell})
                .isAbout({"tile"})
                .severity = Severity::Warning;
        }
    });
}

void boardUnitWithoutCard(const Scenario& scenario, const Report& report)
{
    for (const Piece& unit : scenario.piecesOf(PieceKind::Unit)) {
        if (unit.card.empty())
            report(Message::tr("%1 names no card").arg(describe(unit)), {unit.at},
                   deletePieces(scenario.name, {indexOfPiece(scenario, unit)}));
    }
}

} // namespace hexwright::checks
