#include "rules/board/layout.h"

#include "model/board_games.h"
#include "model/descriptions.h"
#include "model/limits.h"
#include "model/references.h"

namespace hexwright::board {

Layout::Layout(Scenario source) : scenario(std::move(source)), box(scenario.tiles.bounds())
{
    if (scenario.grid != gridOfBoardGame(scenario.rules)) {
        throw Error((scenario.grid == GridKind::Hex ? Message::tr("%1 is played on squares, and this map has hexes")
                                                    : Message::tr("%1 is played on hexes, and this map has squares"))
                        .arg(titleOf(scenario.rules)));
    }
    if (std::max(box.width(), box.height()) > limits::boardSide) {
        throw Error(Message::tr("%1 is played on up to %2 × %2 cells, and this board spans %3 × %4")
                        .arg(titleOf(scenario.rules))
                        .arg(limits::boardSide)
                        .arg(box.width())
                        .arg(box.height()));
    }
    for (int r = box.min.r; r <= box.max.r; ++r) {
        for (int q = box.min.q; q <= box.max.q; ++q) {
            cells.push_back({q, r});
            opening.push_back(scenario.hasGround({q, r}) ? Holds::Nothing : Holds::Blocked);
        }
    }
    if (std::ranges::count(opening, Holds::Nothing) == 0)
        throw Error(Message::tr("the board has no cell to play on"));
    for (const Piece& piece : scenario.pieces) {
        if (piece.kind != PieceKind::Unit)
            continue;
        if (piece.seat != 1 && piece.seat != 2)
            throw Error(Message::tr("it needs a seat from 1 to %1").arg(2), describe(piece));
        opening.at(indexOf(piece.at)) = pieceOf(piece.seat);
    }
}

} // namespace hexwright::board
