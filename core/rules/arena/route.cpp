#include "rules/arena/route.h"

#include "grid/lane_walk.h"

#include <set>

namespace hexwright::arena {

Route::Route(const HexGraph& graph, int lane, std::span<const Cell> laneCells, Cell arrival) : m_lane(lane)
{
    std::set<Hex> hexes;
    for (const Cell cell : laneCells)
        hexes.insert(graph.hexAt(cell));
    hexes.erase(noHex);
    m_hexes.assign(hexes.begin(), hexes.end());
    std::vector<Cell> cells(m_hexes.size());
    std::ranges::transform(m_hexes, cells.begin(), [&](Hex hex) { return graph.cellOf(hex); });
    m_steps = LaneWalk(GridKind::Hex, std::move(cells)).stepsToEnd(arrival);
}

std::optional<int> Route::stepsToEnd(Hex hex) const
{
    const auto place = placeOf(hex);
    return place && m_steps[*place] != LaneWalk::unreached ? std::optional(m_steps[*place]) : std::nullopt;
}

std::optional<std::size_t> Route::placeOf(Hex hex) const
{
    const auto found = std::ranges::lower_bound(m_hexes, hex);
    return found != m_hexes.end() && *found == hex ? std::optional<std::size_t>(found - m_hexes.begin()) : std::nullopt;
}

} // namespace hexwright::arena
