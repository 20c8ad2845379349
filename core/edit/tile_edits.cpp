#include "edit/tile_edits.h"

#include "model/limits.h"

namespace hexwright {

Patch paintTiles(std::string scenario, std::vector<Cell> cells, TileTypeIndex type)
{
    return {Message::tr("Paint tiles"),
            [scenario = std::move(scenario), cells = std::move(cells), type](Project& project) {
                ProjectScenario& edited = project.editScenario(scenario);
                const int before = edited.tiles.size();
                for (const Cell cell : cells)
                    edited.tiles.set(cell, repainted(edited.tiles.at(cell), type));
                if (edited.tiles.size() > before)
                    checkMapSize(edited.grid, edited.tiles);
            }};
}

Patch eraseTiles(std::string scenario, std::vector<Cell> cells)
{
    return {Message::tr("Erase tiles"), [scenario = std::move(scenario), cells = std::move(cells)](Project& project) {
                TileMap& tiles = project.editScenario(scenario).tiles;
                for (const Cell cell : cells)
                    tiles.set(cell, {});
            }};
}

std::optional<Message> whyNoGround(const ScenarioBody& scenario, Cell cell)
{
    const std::optional<Terrain> terrain = scenario.terrainAt(cell);
    if (!terrain)
        return Message::tr("there is no tile at %1; paint one first").arg(cellText(cell));
    if (terrain == Terrain::Wall)
        return Message::tr("there is a wall at %1").arg(cellText(cell));
    return std::nullopt;
}

} // namespace hexwright
