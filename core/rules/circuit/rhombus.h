#pragma once

#include "rules/board/layout.h"

#include <bitset>

namespace hexwright::circuit {

/// The shape of a board of up to `Most` cells, as sets with a bit for each of Layout::cells.
template <std::size_t Most>
class Rhombus {
public:
    using Cells = std::bitset<Most>;

    explicit Rhombus(const board::Layout& layout) : m_width(layout.box.width())
    {
        for (int index = 0; index < layout.size(); ++index) {
            const Cell cell = layout.cells[index];
            m_near[0][index] = cell.r == layout.box.min.r;
            m_far[0][index] = cell.r == layout.box.max.r;
            m_near[1][index] = cell.q == layout.box.min.q;
            m_far[1][index] = cell.q == layout.box.max.q;
        }
    }

    // The two edges that a colour joins: 0 is Red, and 1 Blue.
    [[nodiscard]] const Cells& nearEdge(int colour) const { return m_near[colour]; }
    [[nodiscard]] const Cells& farEdge(int colour) const { return m_far[colour]; }

    /// It may also hold bits past the board.
    [[nodiscard]] Cells withNeighbours(const Cells& cells) const
    {
        const Cells rightward = cells | (cells & ~m_far[1]) << 1U;
        const Cells leftward = cells | (cells & ~m_near[1]) >> 1U;
        return rightward | leftward | rightward >> m_width | leftward << m_width;
    }

    /// Those of `stones` that are joined to the colour's near edge, of which some are `known`.
    [[nodiscard]] Cells reach(int colour, const Cells& stones, const Cells& known) const
    {
        Cells reached = known | (stones & m_near[colour]);
        for (Cells before; reached != before;) {
            before = reached;
            reached = withNeighbours(reached) & stones;
        }
        return reached;
    }

    /// With the first of `moves`, the third, and so on.
    static Cells withEverySecond(Cells stones, std::span<const std::uint16_t> moves)
    {
        for (std::size_t move = 0; move < moves.size(); move += 2)
            stones[moves[move]] = true;
        return stones;
    }

    /// How many of every second of `moves` it takes to join the colour's edges, or 0 if all of them do not. Then
    /// `reached`, which is the reach() of `stones`, becomes that of the stones which have joined them.
    int movesToJoin(int colour, Cells stones, std::span<const std::uint16_t> moves, Cells& reached) const
    {
        Cells fallsShort = reached;
        int tooFew = 0;
        int enough = 0;
        for (int tried = static_cast<int>(moves.size() + 1) / 2; tried > tooFew; tried = (tooFew + enough) / 2) {
            const Cells more = withEverySecond(stones, moves.subspan(2 * tooFew, 2 * (tried - tooFew) - 1));
            const Cells reachedThen = reach(colour, more, fallsShort);
            if ((reachedThen & m_far[colour]).any()) {
                enough = tried;
                reached = reachedThen;
            } else {
                tooFew = tried;
                stones = more;
                fallsShort = reachedThen;
            }
        }
        return enough;
    }

    /// The cells of a shortest chain of `stones` between a colour's edges. There must be one.
    [[nodiscard]] std::vector<int> shortestChain(int colour, const Cells& stones) const
    {
        std::vector<Cells> within{stones & m_near[colour]};
        while ((within.back() & m_far[colour]).none())
            within.push_back(withNeighbours(within.back()) & stones);
        std::vector<int> chain;
        for (Cells next = m_far[colour]; !within.empty(); within.pop_back()) {
            int index = 0;
            while (!(next[index] && within.back()[index]))
                ++index;
            chain.push_back(index);
            next = withNeighbours(Cells().set(index));
        }
        return chain;
    }

private:
    std::size_t m_width;
    std::array<Cells, 2> m_near;
    std::array<Cells, 2> m_far;
};

} // namespace hexwright::circuit
