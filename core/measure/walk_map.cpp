#include "measure/walk_map.h"

#include "grid/geometry.h"
#include "grid/hex.h"
#include "model/game_type.h"

#include <cmath>

namespace hexwright {

WalkMap::WalkMap(const ScenarioBody& scenario) : m_grid(scenario.grid), m_box(scenario.tiles.bounds()), m_ground(m_box)
{
    const Rules rules = scenario.rules;
    const bool groundSlows = rules->walkUnit != WalkUnit::Steps;
    scenario.tiles.forEach([&](Cell cell, Tile tile) {
        const TileBehaviour does = behaviourOf(scenario.tileTypes, tile.type);
        Ground& ground = m_ground[cell];
        ground = {.hasTile = true, .open = !does.blocksWalking, .blocksSight = does.blocksSight};
        if (groundSlows)
            ground.moveCost = does.moveCost;
        m_highestMoveCost = std::max<int>(m_highestMoveCost, ground.moveCost);
    });
    for (const Piece& piece : scenario.pieces) {
        if (isSpawner(piece.kind) && (rules->reads(piece.kind) || !rules->isPlayable()) && groundAt(piece.at).hasTile)
            m_ground[piece.at] = {.hasTile = true, .blocksSight = true};
    }
    if (rules->speedsIn != nullptr)
        chargeBySpeed(scenario);
}

void WalkMap::chargeBySpeed(const ScenarioBody& scenario)
{
    const Speeds speeds = scenario.rules->speedsIn(scenario.options);
    m_laneTicks = speeds.plain;
    m_plainTicks = std::max(speeds.onLane, m_laneTicks);
    m_wholeTicks = m_laneTicks * m_plainTicks;
    for (const Lane& lane : scenario.lanes) {
        for (const Cell cell : lane.hexes) {
            if (isOpen(cell))
                m_ground[cell].lane = true;
        }
    }
}

std::optional<Cell> WalkMap::sightBlocker(Cell from, Cell to) const
{
    const auto blocks = [this](Cell cell) { return groundAt(cell).blocksSight; };
    if (m_grid == GridKind::Hex)
        return firstInTheWay(from, to, blocks);
    for (const Cell cell : cellsAlong(m_grid, from, to)) {
        if (cell != from && cell != to && blocks(cell))
            return cell;
    }
    return std::nullopt;
}

WalkMap::Walks::Walks(const WalkMap& map, Cell from, StepCost stepCost)
    : m_map(&map), m_from(from), m_stepCost(stepCost), m_ticks(map.m_box, unreachable)
{
    if (!map.groundAt(from).hasTile)
        return;
    const auto steps = directions(map.m_grid);
    Queue<Cell> queue(map);
    m_ticks[from] = 0;
    queue.add(0, from);
    queue.drain([&](int ticks, Cell cell) {
        if (ticks != m_ticks[cell])
            return;
        for (const Cell step : steps) {
            const Cell next = cell + step;
            if (!map.isOpen(next))
                continue;
            if (const int total = ticks + ticksOfStep(cell, next);
                m_ticks[next] == unreachable || total < m_ticks[next]) {
                m_ticks[next] = total;
                queue.add(total, next);
            }
        }
    });
}

int WalkMap::Walks::costTo(Cell cell) const
{
    return m_stepCost == StepCost::One ? ticksTo(cell) : m_map->costOf(ticksTo(cell));
}

std::vector<Cell> WalkMap::Walks::wayTo(Cell cell) const
{
    if (costTo(cell) == unreachable)
        return {};
    const GridKind grid = m_map->m_grid;
    const Point start = centreOf(Tiling(grid), m_from);
    std::vector<Cell> way{cell};
    while (way.back() != m_from) {
        // Of equally cheap ways, the one that heads most straight for the start.
        const auto rank = [&](Cell step) {
            const Cell from = way.back() + step;
            const Point centre = centreOf(Tiling(grid), from);
            const bool leads =
                ticksTo(from) != unreachable && ticksTo(from) + ticksOfStep(from, way.back()) == ticksTo(way.back());
            return std::pair(!leads, std::hypot(centre.x - start.x, centre.y - start.y));
        };
        way.push_back(way.back() + std::ranges::min(directions(grid), {}, rank));
    }
    std::ranges::reverse(way);
    return way;
}

} // namespace hexwright
