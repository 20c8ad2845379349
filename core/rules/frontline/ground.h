#pragma once

#include "rules/board/layout.h"

namespace hexwright::frontline {

using board::rivalOf;
using board::sideOf;

/// The board as numbered squares, row by row. A rim of blocked squares lies round it, so a step needs no bounds check.
struct Ground {
    static constexpr int unreachable = 1 << 24;

    struct Square {
        Cell cell;
        int cost = 0; ///< of a step onto it; 0 for a wall, a gap or a headquarters
        int ore = -1; ///< its place in `ore`
        bool blocksSight = false;

        [[nodiscard]] bool givesCover() const { return ore >= 0 || cost > 1; }
    };

    /// Throws an Error unless seats 1 and 2 each have a start on it.
    explicit Ground(const ScenarioBody& scenario);

    [[nodiscard]] int size() const { return static_cast<int>(squares.size()); }
    [[nodiscard]] const Square& operator[](int square) const { return squares[square]; }
    /// A square of the rim for any cell outside the board.
    [[nodiscard]] int indexOf(Cell cell) const
    {
        return box.contains(cell) ? (cell.r - box.min.r + 1) * stride + cell.q - box.min.q + 1 : 0;
    }
    /// In steps, through anything.
    [[nodiscard]] int distance(int a, int b) const
    {
        const Cell apart = squares[a].cell - squares[b].cell;
        return std::abs(apart.q) + std::abs(apart.r);
    }
    /// Whether one of the shortest ways between them passes nothing that blocks the sight. They are near each other.
    [[nodiscard]] bool sees(int from, int to) const;
    /// For each square, the cost of the cheapest walk to one of `goals`, past no unit. A blocked goal costs 1 to reach.
    [[nodiscard]] std::vector<int> walksTo(std::span<const int> goals) const;

    CellBox box;
    int stride = 0;
    std::array<int, 4> steps{}; ///< to the neighbours, clockwise from north
    std::vector<Square> squares;
    std::vector<int> ore;              ///< the squares of all tiles that behave as a nexus
    std::vector<int> oreOwners;        ///< the seat that holds each at first, or 0
    std::array<int, 2> headquarters{}; ///< by sideOf()
    bool hasScreens = false;           ///< something blocks the sight
};

} // namespace hexwright::frontline
