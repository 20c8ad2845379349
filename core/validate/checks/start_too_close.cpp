#include "links/references.h"
#include "validate/checks.h"
#include "validate/thresholds.h"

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

} // namespace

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

} // namespace hexwright::checks
