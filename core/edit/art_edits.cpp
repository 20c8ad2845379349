#include "edit/art_edits.h"

#include "edit/card_uses.h"
#include "edit/scenario_edits.h"
#include "edit/shared_tile_types.h"
#include "edit/tile_type_merge.h"
#include "model/game_type.h"
#include "view/art.h"

namespace hexwright {
namespace {

std::size_t variantsOfOwnType(const ScenarioBody& scenario, const std::string& id)
{
    const auto type = std::ranges::find(scenario.tileTypes, id, &TileType::id);
    return type == scenario.tileTypes.end() ? 0 : type->art.variants.size();
}

/// `before` has the types as they were with the variant, which counts from 1.
void renumberVariants(ScenarioBody& scenario, std::span<const TileType> before, TileTypeIndex type, int gone)
{
    const TileTypeIndex builtIn = typeIndexOf(terrainOf(before, type));
    const bool standsIn = artTypeOf(before, builtIn) == type;
    const auto renumber = [&](TileMap& tiles) {
        TileMap(tiles).forEach([&](Cell cell, Tile tile) {
            if (tile.look.variant < gone || (tile.type != type && !(standsIn && tile.type == builtIn)))
                return;
            tile.look.variant = (tile.look.variant == gone ? 0U : tile.look.variant - 1U) & 1023U;
            tiles.set(cell, tile);
        });
    };
    renumber(scenario.tiles);
    for (DecorationLayer& layer : scenario.layers)
        renumber(layer.tiles);
}

} // namespace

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
    return {Message::tr("Remove a variant"), [type = std::move(type), variant](Project& project) {
                const Project before = project;
                changeTileType(type.id, type.scenario, {}, [variant](TileType& edited) {
                    eraseIndices(edited.art.variants, std::array{variant});
                }).change(project);
                for (const Shared<ProjectScenario>& old : before.scenarios) {
                    if (variantsOfOwnType(*project.findScenario(old->name), type.id) < variantsOfOwnType(*old, type.id))
                        renumberVariants(project.editScenario(old->name), old->tileTypes,
                                         *findTileType(old->tileTypes, type.id), variant + 1);
                }
            }};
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
