#pragma once

#include "base/hash.h"
#include "rules/board/layout.h"
#include "rules/citadel/options.h"

namespace hexwright::citadel {

/// What follows a step. Nothing follows one onto the top.
enum class Work : std::uint8_t { None, Raise, Undermine };

/// In the Tower's spots.
struct Turn {
    int from = 0;
    int to = 0;
    Work work = Work::None;
    int target = 0;
};

/// The heights, the climbers and the mines, and what the rules allow on them. Its spots number the cells and a blocked
/// rim round them, so that each cell has eight neighbours.
class Tower {
public:
    explicit Tower(const board::Layout& layout);

    [[nodiscard]] const Settings& settings() const { return m_settings; }
    /// One of the rim for any cell off the board.
    [[nodiscard]] int spotOf(Cell cell) const;
    [[nodiscard]] Cell cellOf(int spot) const { return m_box.min + Cell{spot % m_width - 1, spot / m_width - 1}; }
    /// From a spot to its neighbours.
    [[nodiscard]] const std::array<int, 8>& steps() const { return m_steps; }
    [[nodiscard]] bool touch(int spot, int other) const { return std::ranges::count(m_steps, other - spot) > 0; }

    [[nodiscard]] int level(int spot) const { return m_spots[spot].level; }
    [[nodiscard]] board::Occupant holds(int spot) const { return m_spots[spot].holds; }
    [[nodiscard]] bool isFree(int spot) const { return holds(spot) == board::Occupant::Nothing; }
    [[nodiscard]] bool isTop(int spot) const { return level(spot) == m_settings.levels; }
    /// Their spots. Each keeps its place in the list.
    [[nodiscard]] const std::vector<int>& climbersOf(int seat) const { return m_climbers[board::sideOf(seat)]; }
    [[nodiscard]] int minesOf(int seat) const { return m_mines[board::sideOf(seat)]; }
    /// The level of its highest climber.
    [[nodiscard]] int heightOf(int seat) const;

    [[nodiscard]] bool canStep(int from, int to) const
    {
        return isFree(to) && level(to) <= level(from) + m_settings.climb;
    }
    /// What the seat's climber can do to a neighbour of `to`, once it has stepped there. No cell allows both.
    [[nodiscard]] Work workAt(int seat, int from, int to, int target) const
    {
        const int above = level(target) - level(to);
        if (isFree(target) || target == from)
            return above <= m_settings.reach && !isTop(target) ? Work::Raise : Work::None;
        const bool exposed = holds(target) == board::pieceOf(board::rivalOf(seat)) && above >= m_settings.mineLead;
        return exposed && minesOf(seat) > 0 ? Work::Undermine : Work::None;
    }

    /// Calls visit(Turn) for each of one climber until it returns true, and returns whether it did.
    template <typename Visit>
    bool anyTurnOf(int seat, int from, Visit visit) const
    {
        return std::ranges::any_of(m_steps, [&](int step) {
            const int to = from + step;
            if (!canStep(from, to))
                return false;
            if (isTop(to))
                return visit(Turn{from, to});
            return std::ranges::any_of(m_steps, [&](int aside) {
                const Work work = workAt(seat, from, to, to + aside);
                return work != Work::None && visit(Turn{from, to, work, to + aside});
            });
        });
    }
    [[nodiscard]] bool canPlay(int seat, int from) const
    {
        return anyTurnOf(seat, from, [](const Turn& /*turn*/) { return true; });
    }

    void play(int seat, const Turn& turn);
    void takeBack(int seat, const Turn& turn);

    void addTo(Hasher& hasher) const;

private:
    struct Spot {
        std::uint8_t level = 0;
        board::Occupant holds = board::Occupant::Blocked;
    };

    void moveClimber(int seat, int from, int to);
    void doWork(int seat, const Turn& turn, int times);

    Settings m_settings;
    CellBox m_box;
    int m_width;
    std::array<int, 8> m_steps;
    std::vector<Spot> m_spots;
    std::array<std::vector<int>, 2> m_climbers;
    std::array<int, 2> m_mines;
};

} // namespace hexwright::citadel
