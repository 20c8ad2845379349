#include "rules/board/layout.h"

#include "base/error.h"

namespace hexwright::board {

Layout::Layout(Scenario source) : scenario(std::move(source)), box(scenario.tiles.bounds())
{
    for (int r = box.min.r; r <= box.max.r; ++r) {
        for (int q = box.min.q; q <= box.max.q; ++q) {
            cells.push_back({q, r});
            opening.push_back(scenario.hasGround({q, r}) ? Occupant::Nothing : Occupant::Blocked);
        }
    }
    if (std::ranges::count(opening, Occupant::Nothing) == 0)
        throw Error(Message::tr("the board has no cell to play on"));
    for (const Piece& piece : scenario.piecesOf(PieceKind::Unit))
        opening.at(indexOf(piece.at)) = pieceOf(piece.seat);
}

} // namespace hexwright::board
