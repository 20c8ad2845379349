#include "edit/scenario_edits.h"
#include "links/references.h"
#include "validate/checks.h"
#include "validate/fixes.h"

namespace hexwright::checks {

void boardPieceSeat(const Scenario& scenario, const Report& report)
{
    if (scenario.rules == Rules::Cache)
        return;
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind != PieceKind::Unit || piece.seat == 1 || piece.seat == 2)
            continue;
        const int seat = piece.seat == wildSeat ? 1 : 2 - piece.seat % 2;
        const auto seatIt = [index = indexOfPiece(scenario, piece), seat](ProjectScenario& edited) {
            edited.pieces.at(index).seat = seat;
        };
        report(Message::tr("%1 needs a seat from 1 to 2").arg(describe(piece)), {piece.at},
               changeScenario(scenario.name, Message::tr("Give it to seat %1").arg(seat), seatIt));
    }
}

} // namespace hexwright::checks
