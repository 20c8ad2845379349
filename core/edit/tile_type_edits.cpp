#include "edit/tile_type_edits.h"

#include "base/error.h"
#include "edit/ability_edits.h"
#include "edit/names.h"
#include "edit/scenario_edits.h"
#include "model/game_type.h"
#include "model/limits.h"

#include <utility>

namespace hexwright {
namespace {

/// Its tiles get the type `heir`, and the types after it move up.
void withdrawType(TileMap& tiles, TileTypeIndex gone, TileTypeIndex heir)
{
    TileMap(tiles).forEach([&](Cell cell, Tile tile) {
        if (tile.type == gone)
            tiles.set(cell, {heir, tile.level, tile.owner});
        else if (tile.type > gone)
            tiles.set(cell, {static_cast<TileTypeIndex>(tile.type - 1), tile.level, tile.owner, tile.look});
    });
}

} // namespace

Patch addTileType(std::string scenario, std::string name)
{
    return {Message::tr("Add a tile type"), [scenario = std::move(scenario), name = std::move(name)](Project& project) {
                // Unlike the built-in types, and unlike each other.
                constexpr auto colors = std::to_array({"#5f9ec9", "#c9785f", "#7fb069", "#a584c4", "#d6b656"});
                std::vector<TileType>& types = project.editScenario(scenario).tileTypes;
                checkTileTypeCount(types.size() + 1);
                types.push_back({.id = freeName(namesIn(types, &TileType::id), "type", "-"),
                                 .name = freeName(namesIn(types, &TileType::name), name),
                                 .color = colors[types.size() % colors.size()]});
            }};
}

bool playsAbilities(Rules rules)
{
    return rules->cardKinds.contains(CardKind::Status);
}

std::vector<const ReadyTileType*> tileTypesOnOffer(const ScenarioBody& scenario)
{
    std::vector<const ReadyTileType*> offer;
    for (const ReadyTileType& ready : readyTileTypes()) {
        if (playsAbilities(scenario.rules) && !findTileType(scenario.tileTypes, ready.type.id))
            offer.push_back(&ready);
    }
    return offer;
}

TileTypeIndex useReadyTileType(ScenarioBody& scenario, std::string_view id, const std::string& name)
{
    for (const ReadyTileType* ready : tileTypesOnOffer(scenario)) {
        if (ready->type.id != id)
            continue;
        checkTileTypeCount(scenario.tileTypes.size() + 1);
        scenario.tileTypes.emplace_back(ready->type).name = name.empty() ? ready->title.english() : name;
    }
    const auto type = findTileType(scenario.tileTypes, id);
    if (!type)
        throw Error(Message::tr("there is no tile type “%1”").arg(id));
    return *type;
}

Patch addReadyTileType(std::string scenario, std::string id, std::string name)
{
    Message title = Message::tr("Add “%1”").arg(name);
    return bringingStatuses(changeScenario(
        std::move(scenario), std::move(title),
        [id = std::move(id), name = std::move(name)](ProjectScenario& edited) { useReadyTileType(edited, id, name); }));
}

Patch renameTileType(std::string scenario, int type, std::string id)
{
    return {Message::tr("Rename a tile type"),
            [scenario = std::move(scenario), type, id = std::move(id)](Project& project) {
                std::vector<TileType>& types = project.editScenario(scenario).tileTypes;
                if (types.at(type).id == id)
                    return;
                if (fromName<Terrain>(id))
                    throw Error(Message::tr("“%1” is the id of a built-in tile type").arg(id));
                checkNewName(namesIn(types, &TileType::id), id);
                followRename(project, scenario,
                             renaming(ReferenceKind::TileType, std::exchange(types[type].id, id), id));
            }};
}

Patch deleteTileType(std::string scenario, int type)
{
    return {Message::tr("Delete a tile type"), [scenario = std::move(scenario), type](Project& project) {
                ProjectScenario& edited = project.editScenario(scenario);
                const TileType gone = edited.tileTypes.at(type);
                edited.tileTypes.erase(edited.tileTypes.begin() + type);
                const auto index = static_cast<TileTypeIndex>(firstCustomType + type);
                withdrawType(edited.tiles, index, typeIndexOf(gone.behavesAs));
                for (DecorationLayer& layer : edited.layers)
                    withdrawType(layer.tiles, index, noTile);
                followRename(project, scenario,
                             renaming(ReferenceKind::TileType, gone.id, std::string(nameOf(gone.behavesAs))));
            }};
}

} // namespace hexwright
