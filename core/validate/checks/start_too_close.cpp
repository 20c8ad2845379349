#include "model/references.h"
#include "validate/checks.h"

namespace hexwright::checks {
namespace {

constexpr int leastStartDistance = 3;

const Piece* startCrowding(GridKind grid, const std::map<Cell, const Piece*>& starts, Cell cell)
{
    for (int q = 1 - leastStartDistance; q < leastStartDistance; ++q) {
        for (int r = 1 - leastStartDistance; r < leastStartDistance; ++r) {
            const auto found = starts.find(cell + Cell{q, r});
            if (found != starts.end() && distance(grid, cell, found->first) < leastStartDistance)
                return found->second;
        }
    }
    return nullptr;
}

} // namespace

void startTooClose(const Scenario& scenario, const Report& report)
{
    std::map<Cell, const Piece*> earlier;
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind != PieceKind::Start)
            continue;
        if (const Piece* other = startCrowding(scenario.grid, earlier, piece.at)) {
            report(Message::tr("%1 and %2 are only %3 apart; starts need at least %4")
                       .arg(describe(*other))
                       .arg(describe(piece))
                       .arg(distance(scenario.grid, other->at, piece.at))
                       .arg(leastStartDistance),
                   {other->at, piece.at});
        }
        earlier.emplace(piece.at, &piece);
    }
}

} // namespace hexwright::checks
