#include "rules/board/square_match.h"

namespace hexwright::board {

SquareMatch::SquareMatch(const Layout& layout) : TurnMatch(layout)
{
    m_squares.reserve(layout.opening.size());
    for (const Occupant holds : layout.opening)
        m_squares.push_back({holds, static_cast<std::uint16_t>(m_squares.size())});
}

void SquareMatch::hashBoard(Hasher& hasher) const
{
    constexpr std::size_t squaresAWord = 32;
    for (std::size_t first = 0; first < m_squares.size(); first += squaresAWord) {
        std::uint64_t word = 0;
        for (std::size_t index = first; index < std::min(first + squaresAWord, m_squares.size()); ++index)
            word = word << 2U | static_cast<std::uint64_t>(m_squares[index].holds);
        hasher.add(word);
    }
}

void SquareMatch::movePiece(Cell from, Cell to, EventSink* sink)
{
    m_squares[layout().indexOf(to)] = std::exchange(m_squares[layout().indexOf(from)], {});
    if (sink != nullptr)
        sink->record(eventOf(EventType::Move, mover(), from, to));
}

int SquareMatch::countOf(Occupant wanted) const
{
    return static_cast<int>(std::ranges::count(m_squares, wanted, &Square::holds));
}

BoardView SquareMatch::viewWith(TokenKind pieces, Tile blocked) const
{
    BoardView view = viewWithoutPieces();
    for (int index = 0; index < layout().size(); ++index) {
        const auto [holds, piece] = m_squares[index];
        const Cell cell = layout().cells[index];
        if (holds == Occupant::First || holds == Occupant::Second)
            view.tokens.push_back({.kind = pieces, .at = cell, .id = piece, .seat = holds == Occupant::First ? 1 : 2});
        else if (holds == Occupant::Blocked && layout().opening[index] != Occupant::Blocked)
            view.tiles.set(cell, blocked);
    }
    return view;
}

} // namespace hexwright::board
