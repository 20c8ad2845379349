#include "links/references.h"
#include "rules/arena/checks/checks.h"

namespace hexwright::arena {

void pieceNoCard(const Scenario& scenario, const Report& report)
{
    for (const Piece& piece : scenario.pieces) {
        const bool needsCard =
            piece.kind == PieceKind::Unit || (piece.kind == PieceKind::Start && piece.heroes.empty());
        if (needsCard && piece.card.empty())
            report(Message::tr("%1 names no card").arg(describe(piece)), {piece.at});
    }
}

} // namespace hexwright::arena
