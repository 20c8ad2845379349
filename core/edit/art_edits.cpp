#include "edit/art_edits.h"

#include "edit/card_uses.h"
#include "edit/scenario_edits.h"
#include "edit/shared_tile_types.h"
#include "edit/tile_type_merge.h"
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

Patch mergeTileTypeInto(std::string id, std::string into)
{
    return {Message::tr("Merge tile types"), [id = std::move(id), into = std::move(into)](Project& project) {
                const auto merge = [&](ScenarioBody& scenario) {
                    const auto from = findTileType(scenario.tileTypes, id);
                    const auto to = findTileType(scenario.tileTypes, into);
                    if (!from || !to || from == to || std::min(*from, *to) < firstCustomType)
                        throw Error(Message::tr("“%1” cannot become variants of “%2”").arg(id).arg(into));
                    mergeTileTypes(scenario, {{*from, *to}});
                };
                shareAllTileTypes(project);
                for (const std::string& name : scenarioNames(project)) {
                    if (std::ranges::count(project.findScenario(name)->tileTypes, id, &TileType::id) == 0)
                        continue;
                    useTileType(project, name, into);
                    merge(project.editScenario(name));
                }
                ScenarioBody all{.tileTypes = *project.tileTypes};
                merge(all);
                setSharedTileType(project, all.tileTypes[*findTileType(all.tileTypes, into) - firstCustomType]);
                std::erase_if(project.tileTypes.edit(), [&](const TileType& type) { return type.id == id; });
                followRenameEverywhere(project, renaming(ReferenceKind::TileType, id, into));
                useNamedCardsEverywhere(project);
            }};
}

} // namespace hexwright
