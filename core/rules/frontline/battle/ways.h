#pragma once

#include "rules/frontline/ground.h"

#include <mutex>

namespace hexwright::frontline::battle {

/// For each square, the length of the shortest walk to one goal, past no unit.
using Way = std::span<const std::uint16_t>;

/// The walks between any two squares, in eight directions. Those to a goal are found when it is first asked for, and
/// then serve every game and thread.
class Ways {
public:
    static constexpr int plainStep = 10;
    static constexpr int noWay = 0xffff;
    /// Clockwise from north.
    static constexpr std::array<Cell, 8> compass{
        {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

    explicit Ways(const Ground& ground);

    /// `goal` is ground or a headquarters.
    [[nodiscard]] Way to(int goal) const;

    /// No step cuts a corner.
    [[nodiscard]] bool canStep(int square, int direction) const { return ((m_exits[square] >> direction) & 1) != 0; }
    [[nodiscard]] int neighbour(int square, int direction) const { return square + m_offsets[direction]; }
    /// Half of a step lies on either square, so a walk is as long as the walk back.
    [[nodiscard]] int lengthOf(int square, int direction) const
    {
        return (m_slowness[square] + m_slowness[neighbour(square, direction)]) * (direction % 2 == 0 ? 5 : 7);
    }

private:
    [[nodiscard]] std::vector<std::uint16_t> search(int goal) const;

    std::array<int, 8> m_offsets{};
    std::vector<std::uint8_t> m_exits;
    std::vector<std::uint8_t> m_slowness;
    mutable std::vector<std::once_flag> m_searched;
    mutable std::vector<std::vector<std::uint16_t>> m_ways;
};

} // namespace hexwright::frontline::battle
