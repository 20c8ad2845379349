#include "links/references.h"
#include "validate/checks.h"

namespace hexwright::checks {

void pieceNoCard(const Scenario& scenario, const Report& report)
{
    if (scenario.rules != Rules::Arena)
        return;
    for (const Piece& piece : scenario.pieces) {
        const bool needsCard =
            piece.kind == PieceKind::Unit || (piece.kind == PieceKind::Start && piece.heroes.empty());
        if (needsCard && piece.card.empty())
            report(Message::tr("%1 names no card").arg(describe(piece)), {piece.at});
    }
}

} // namespace hexwright::checks
