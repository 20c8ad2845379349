#include "validate/checks.h"

namespace hexwright::checks {

void pieceDuplicateName(const Scenario& scenario, const Report& report)
{
    std::map<std::string_view, std::vector<Cell>> points;
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind == PieceKind::Spawn && !piece.name.empty())
            points[piece.name].push_back(piece.at);
    }
    for (const auto& [name, hexes] : points) {
        if (hexes.size() > 1)
            report(Message::tr("%1 spawn points are named “%2”").arg(std::ssize(hexes)).arg(name), hexes);
    }
}

} // namespace hexwright::checks
