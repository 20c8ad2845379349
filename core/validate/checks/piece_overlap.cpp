#include "links/references.h"
#include "validate/checks.h"
#include "validate/fixes.h"

namespace hexwright::checks {

void pieceOverlap(const Scenario& scenario, const Report& report)
{
    std::map<Cell, std::vector<const Piece*>> standing; // at most a spawner and a unit each
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind == PieceKind::Spawn)
            continue;
        std::vector<const Piece*>& there = standing[piece.at];
        const auto rival =
            std::ranges::find_if(there, [&](const Piece* other) { return !canShareHex(piece.kind, other->kind); });
        if (rival == there.end())
            there.push_back(&piece);
        else
            report(Message::tr("%1 cannot share a hex with %2").arg(describe(piece)).arg(describe(**rival)), {piece.at},
                   moveToFreeGround(scenario, piece));
    }
}

} // namespace hexwright::checks
