#include "rules/arena/checks/checks.h"

namespace hexwright::arena {

void cardSpawnsNothing(const Scenario& scenario, const Report& report)
{
    std::map<std::string_view, std::vector<Cell>> breeders;
    for (const Piece& piece : scenario.piecesOf(PieceKind::Breeder))
        breeders[piece.card].push_back(piece.at);
    for (const Card& card : scenario.cards) {
        if (card.kind == CardKind::Breeder && card.spawns.empty())
            report(Message::tr("the breeder card “%1” spawns nothing").arg(card.id), breeders[card.id])
                .isAbout({card.id});
    }
}

} // namespace hexwright::arena
