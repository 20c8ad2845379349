#pragma once

#include "grid/bits.h"

#include <array>

namespace hexwright::circuit {

/// A board of up to 64 cells, as each colour sees it: which free cells touch, directly or through its own stones.
/// Colour 0 is Red, and 1 Blue. Every cell is free or a stone, so exactly one colour will win.
class Position {
public:
    static constexpr int mostCells = 64;
    static constexpr int undecided = -1;

    /// An empty rhombus, numbered row by row.
    Position(int width, int height);

    void place(int colour, int cell);

    /// What fillIn() has learnt.
    struct Filling {
        std::array<Bits, 2> captured{}; ///< by each colour
        Bits futile = 0;                ///< moves to which an answer leaves the stone dead
        Bits answers = 0;
    };
    /// Fills the cells that cannot change the winner: dead ones, and pairs of which a colour answers either with the
    /// other. Futile moves are those of `mover`.
    Filling fillIn(int mover);

    [[nodiscard]] int winner() const { return m_winner; }
    [[nodiscard]] Bits free() const { return m_free; }
    /// One stone for each chain that touches no edge.
    [[nodiscard]] Bits chains(int colour) const { return m_sides[colour].chains; }
    /// The free cells that touch the colour's edge 0 or 1.
    [[nodiscard]] Bits atEdge(int colour, int edge) const { return m_sides[colour].edges[edge] & m_free; }
    /// The free cells that touch a free cell, and that cell itself; or those that touch one of chains().
    [[nodiscard]] Bits around(int colour, int cell) const { return m_sides[colour].around[cell] & m_free; }
    /// The same for all positions in which the same free cells touch, whichever stones brought that about.
    [[nodiscard]] std::uint64_t key(int mover) const;

private:
    struct Side {
        Bits chains = 0;
        std::array<Bits, 2> edges{};
        std::array<Bits, mostCells> around{};
    };
    /// For each colour and free cell, the cells on which that colour's stone would leave it dead.
    using Killers = std::array<std::array<Bits, mostCells>, 2>;

    void join(int colour, Bits cells);
    bool isUseless(int colour, int cell, Killers& killers) const;
    bool fillAt(int cell, Bits judged, Killers& killers, Filling& filling);

    Bits m_free = 0;
    int m_winner = undecided;
    std::array<Side, 2> m_sides;
};

} // namespace hexwright::circuit
