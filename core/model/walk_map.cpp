#include "model/walk_map.h"

#include "grid/geometry.h"
#include "grid/hex.h"

#include <cmath>

namespace hexwright {

WalkMap::WalkMap(const ScenarioBody& scenario) : m_grid(scenario.grid), m_box(scenario.tiles.bounds()), m_ground(m_box)
{
    scenario.tiles.forEach([&](Cell cell, Tile tile) {
        const Terrain terrain = terrainOf(scenario.tileTypes, tile.type);
        const Ground open = terrain == Terrain::Difficult ? Ground::Difficult : Ground::Easy;
        m_ground[cell] = terrain == Terrain::Wall ? Ground::Solid : open;
    });
    for (const Piece& piece : scenario.pieces) {
        if (isSpawner(piece.kind) && isOpen(piece.at))
            m_ground[piece.at] = Ground::Solid;
    }
}

std::optional<Cell> WalkMap::blocksSight(Cell from, Cell to) const
{
    const auto blocks = [this](Cell cell) { return groundAt(cell) == Ground::Solid; };
    if (m_grid == GridKind::Hex)
        return firstInTheWay(from, to, blocks);
    for (const Cell cell : cellsAlong(m_grid, from, to)) {
        if (cell != from && cell != to && blocks(cell))
            return cell;
    }
    return std::nullopt;
}

WalkMap::Walks::Walks(const WalkMap& map, Cell from, Pace pace)
    : m_map(&map), m_from(from), m_pace(pace), m_costs(map.m_box, unreachable)
{
    if (map.groundAt(from) == Ground::Missing)
        return;
    // No step costs more than 2, so three fronts take turns. A step's cost depends only on where it ends, so the
    // first way to a cell is a cheapest one.
    std::array<std::vector<Cell>, 3> fronts{{{from}}};
    const auto steps = directions(map.m_grid);
    m_costs[from] = 0;
    for (int cost = 0; !fronts[cost % 3].empty() || !fronts[(cost + 1) % 3].empty(); ++cost) {
        for (const Cell cell : fronts[cost % 3]) {
            for (const Cell step : steps) {
                const Cell next = cell + step;
                if (!map.isOpen(next) || m_costs[next] != unreachable)
                    continue;
                const int total = cost + map.costToEnter(next, pace);
                m_costs[next] = total;
                fronts[total % 3].push_back(next);
            }
        }
        fronts[cost % 3].clear();
    }
}

int WalkMap::Walks::costTo(Cell cell) const
{
    return m_costs.covers(cell) ? m_costs[cell] : unreachable;
}

std::vector<Cell> WalkMap::Walks::wayTo(Cell cell) const
{
    if (costTo(cell) == unreachable)
        return {};
    const GridKind grid = m_map->m_grid;
    const Point start = centreOf(grid, m_from);
    std::vector<Cell> way{cell};
    while (way.back() != m_from) {
        // Of equally cheap ways, the one that heads most straight for the start.
        const int before = costTo(way.back()) - m_map->costToEnter(way.back(), m_pace);
        const auto rank = [&](Cell step) {
            const Point centre = centreOf(grid, way.back() + step);
            return std::pair(costTo(way.back() + step) != before, std::hypot(centre.x - start.x, centre.y - start.y));
        };
        way.push_back(way.back() + std::ranges::min(directions(grid), {}, rank));
    }
    std::ranges::reverse(way);
    return way;
}

} // namespace hexwright
