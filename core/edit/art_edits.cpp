#include "edit/art_edits.h"

#include "edit/scenario_edits.h"
#include "edit/shared_tile_types.h"
#include "model/game_type.h"

namespace hexwright {

void putEdges(TileType& type, std::vector<Sprite> edges, GridKind grid)
{
    // Above every type that only blends.
    constexpr int rankOfEdges = 1000;
    if (edges.size() > directions(grid).size())
        edges.resize(directions(grid).size() - 1);
    if (type.art.edges.empty() && type.art.rank == 0)
        type.art.rank = rankOfEdges;
    type.art.edges = std::move(edges);
}

Patch removeVariant(TileTypeVersion type, int variant)
{
    return changeTileType(std::move(type.id), std::move(type.scenario), Message::tr("Remove a variant"),
                          [variant](TileType& edited) { eraseIndices(edited.art.variants, std::array{variant}); });
}

void spreadStandIns(Project& project, const std::string& scenario)
{
    const Tiling tiling = project.editScenario(scenario).tiling();
    for (const std::string& name : scenarioNames(project)) {
        const ProjectScenario& other = *project.findScenario(name);
        if (name == scenario || (other.tiling() == tiling && !other.rules->board))
            useStandIns(project, name);
    }
}

Patch setStandsIn(TileTypeVersion type, bool standsIn, std::string shown)
{
    return {Message::tr("Change “%1”").arg(Message::tr("Stands in")),
            [type = std::move(type), standsIn, shown = std::move(shown)](Project& project) {
                const std::vector<TileType> types =
                    type.scenario ? project.editScenario(*type.scenario).tileTypes : *project.tileTypes;
                const Terrain terrain = terrainOf(types, findTileType(types, type.id).value_or(plainType));
                for (const TileType& each : types) {
                    const bool isIt = each.id == type.id;
                    if (isIt || (standsIn && each.art.standsIn && each.behavesAs == terrain)) {
                        changeTileType(each.id, type.scenario, {}, [&](TileType& edited) {
                            edited.art.standsIn = isIt && standsIn;
                        }).change(project);
                    }
                }
                if (standsIn && !type.scenario)
                    spreadStandIns(project, shown);
            }};
}

} // namespace hexwright
