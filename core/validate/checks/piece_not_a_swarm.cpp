#include "edit/scenario_edits.h"
#include "links/references.h"
#include "validate/checks.h"
#include "validate/fixes.h"

namespace hexwright::checks {

void pieceNotASwarm(const Scenario& scenario, const Report& report)
{
    const auto indexOfCard = indexById(scenario.cards);
    for (const Piece& piece : scenario.pieces) {
        const auto card = indexOfCard.find(piece.card);
        if (piece.kind == PieceKind::Unit && piece.count > 1 && card != indexOfCard.end() &&
            !scenario.cards[card->second].swarm)
            report(Message::tr("%1 is a swarm of %2, but “%3” does not swarm")
                       .arg(describe(piece))
                       .arg(piece.count)
                       .arg(piece.card),
                   {piece.at},
                   changeScenario(scenario.name, Message::tr("Make it a single figure"),
                                  [index = indexOfPiece(scenario, piece)](ProjectScenario& edited) {
                                      edited.pieces.at(index).count = 1;
                                  }))
                .isAbout({piece.card}, {piece.count});
    }
}

} // namespace hexwright::checks
