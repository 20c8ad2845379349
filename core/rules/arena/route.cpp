#include "rules/arena/route.h"

#include <set>

namespace hexwright::arena {

Route::Route(const HexGraph& graph, int lane, std::span<const Cell> laneCells, Cell arrival) : m_lane(lane)
{
    std::set<Hex> hexes;
    for (const Cell cell : laneCells)
        hexes.insert(graph.hexAt(cell));
    hexes.erase(noHex);
    m_hexes.assign(hexes.begin(), hexes.end());
    if (m_hexes.empty())
        return;

    const auto away = [&](Hex hex) { return hexDistance(graph.cellOf(hex), arrival); };
    const int nearest = away(std::ranges::min(m_hexes, {}, away));
    std::vector<std::size_t> entries;
    for (std::size_t place = 0; place < m_hexes.size(); ++place) {
        if (away(m_hexes[place]) == nearest)
            entries.push_back(place);
    }
    // Of ends that are equally far along the lane, only those farthest in a straight line count.
    std::vector<std::size_t> ends = measureFrom(graph, std::move(entries));
    const auto awayAt = [&](std::size_t place) { return away(m_hexes[place]); };
    const int farthest = awayAt(std::ranges::max(ends, {}, awayAt));
    std::erase_if(ends, [&](std::size_t place) { return awayAt(place) < farthest; });
    measureFrom(graph, std::move(ends));
}

std::optional<int> Route::stepsToEnd(Hex hex) const
{
    const auto place = placeOf(hex);
    return place && m_steps[*place] != unreached ? std::optional(m_steps[*place]) : std::nullopt;
}

std::optional<std::size_t> Route::placeOf(Hex hex) const
{
    const auto found = std::ranges::lower_bound(m_hexes, hex);
    return found != m_hexes.end() && *found == hex ? std::optional<std::size_t>(found - m_hexes.begin()) : std::nullopt;
}

std::vector<std::size_t> Route::measureFrom(const HexGraph& graph, std::vector<std::size_t> sources)
{
    m_steps.assign(m_hexes.size(), unreached);
    for (const std::size_t place : sources)
        m_steps[place] = 0;
    for (std::vector<std::size_t> front = std::move(sources);;) {
        std::vector<std::size_t> next;
        for (const std::size_t place : front) {
            for (const Hex neighbour : graph.neighbours(m_hexes[place])) {
                if (const auto onLane = placeOf(neighbour); onLane && m_steps[*onLane] == unreached) {
                    m_steps[*onLane] = m_steps[place] + 1;
                    next.push_back(*onLane);
                }
            }
        }
        if (next.empty())
            return front;
        front = std::move(next);
    }
}

} // namespace hexwright::arena
