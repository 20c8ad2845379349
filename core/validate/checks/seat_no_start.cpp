#include "validate/checks.h"

#include <map>
#include <set>

namespace hexwright::checks {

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

} // namespace hexwright::checks
