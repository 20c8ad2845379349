#pragma once

#include "rules/board/turn_match.h"

namespace hexwright::board {

/// A game on squares, each of which holds at most one piece.
class SquareMatch : public TurnMatch {
public:
    /// Blocked off the board.
    [[nodiscard]] Occupant at(Cell cell) const
    {
        const int index = layout().indexOf(cell);
        return index < 0 ? Occupant::Blocked : m_squares[index].holds;
    }
    [[nodiscard]] int countOf(Occupant wanted) const;

protected:
    explicit SquareMatch(const Layout& layout);

    void hashBoard(Hasher& hasher) const final;

    /// Takes the place of whatever is there.
    void movePiece(Cell from, Cell to, EventSink* sink);
    void block(Cell cell) { m_squares[layout().indexOf(cell)].holds = Occupant::Blocked; }

    /// Calls visit(Cell) for each that holds this, row by row, until it returns true. Returns whether it did.
    template <typename Visit>
    bool anyHolding(Occupant wanted, Visit visit) const
    {
        for (int index = 0; index < layout().size(); ++index) {
            if (m_squares[index].holds == wanted && visit(layout().cells[index]))
                return true;
        }
        return false;
    }

    /// `blocked` takes the place of each tile that the game has blocked.
    [[nodiscard]] BoardView viewWith(TokenKind pieces, Tile blocked) const;

private:
    struct Square {
        Occupant holds = Occupant::Nothing;
        std::uint16_t piece = 0; ///< the square that it began on
    };

    std::vector<Square> m_squares;
};

} // namespace hexwright::board
