#include "rules/frontline/battle/ways.h"

#include <queue>

namespace hexwright::frontline::battle {

Ways::Ways(const Ground& ground)
    : m_exits(ground.size()), m_slowness(ground.size()), m_searched(ground.size()), m_ways(ground.size())
{
    std::ranges::transform(compass, m_offsets.begin(), [&](Cell step) { return step.r * ground.stride + step.q; });
    forEachCellIn(ground.box, [&](Cell cell) {
        const int square = ground.indexOf(cell);
        const auto isOpen = [&](int direction) { return ground[neighbour(square, direction % 8)].cost > 0; };
        m_slowness[square] = static_cast<std::uint8_t>(std::max(ground[square].cost, 1));
        for (int direction = 0; direction < 8; ++direction) {
            if (isOpen(direction) && (direction % 2 == 0 || (isOpen(direction - 1) && isOpen(direction + 1))))
                m_exits[square] |= 1U << direction;
        }
    });
}

Way Ways::to(int goal) const
{
    std::call_once(m_searched[goal], [&] { m_ways[goal] = search(goal); });
    return m_ways[goal];
}

std::vector<std::uint16_t> Ways::search(int goal) const
{
    std::vector<std::uint16_t> way(m_exits.size(), noWay);
    // The length is in the upper half, and the square in the lower.
    std::priority_queue<std::uint32_t, std::vector<std::uint32_t>, std::greater<>> open;
    way[goal] = 0;
    open.push(goal);
    while (!open.empty()) {
        const auto length = static_cast<int>(open.top() >> 16U);
        const auto square = static_cast<int>(open.top() & 0xffffU);
        open.pop();
        for (int direction = 0; direction < 8 && length == way[square]; ++direction) {
            if (!canStep(square, direction))
                continue;
            const int next = neighbour(square, direction);
            if (const int longer = length + lengthOf(square, direction); longer < way[next]) {
                way[next] = static_cast<std::uint16_t>(longer);
                open.push((static_cast<std::uint32_t>(longer) << 16U) | static_cast<std::uint32_t>(next));
            }
        }
    }
    return way;
}

} // namespace hexwright::frontline::battle
