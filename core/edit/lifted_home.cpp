#include "edit/lifted_home.h"

namespace hexwright {

LiftedHome::LiftedHome(GridKind grid, const Piece& start, TileMap& tiles) : m_start(start.at)
{
    // A tile that has been lifted is plain, and so is not met twice.
    const auto lift = [&](Cell cell) {
        const Tile tile = tiles.at(cell);
        const bool raisedBeside = tile.level != Tile{}.level && distance(grid, cell, start.at) <= 1;
        if (!tile.exists() || (tile.owner == 0 ? !raisedBeside : tile.owner != start.seat))
            return;
        m_parts.push_back({cell, tile, tiles.detailsAt(cell)});
        tiles.set(cell, {.type = tile.type, .look = tile.look});
        tiles.setDetails(cell, {});
    };
    lift(start.at);
    for (const Cell step : directions(grid))
        lift(start.at + step);
    for (std::size_t next = 0; next < m_parts.size();) {
        const Cell from = m_parts[next++].at;
        for (const Cell step : directions(grid))
            lift(from + step);
    }
}

bool LiftedHome::fits(const ScenarioBody& scenario, const Part& part, Cell start) const
{
    const Cell cell = part.at - m_start + start;
    const Tile ground = scenario.tiles.at(cell);
    return ground.exists() && ground.withoutLook() == Tile{ground.type} &&
           (ground.type == part.tile.type || scenario.hasGround(cell)) &&
           (part.details == TileDetails{} || !scenario.tiles.details().contains(cell));
}

std::vector<Cell> LiftedHome::layAt(ScenarioBody& scenario, Cell start) const
{
    std::vector<Cell> lost;
    for (const Part& part : m_parts) {
        if (!fits(scenario, part, start)) {
            lost.push_back(part.at);
            continue;
        }
        const Cell cell = part.at - m_start + start;
        const Tile ground = scenario.tiles.at(cell);
        scenario.tiles.set(cell, {ground.type, part.tile.level, part.tile.owner, ground.look});
        if (part.details != TileDetails{})
            scenario.tiles.setDetails(cell, part.details);
    }
    return lost;
}

} // namespace hexwright
