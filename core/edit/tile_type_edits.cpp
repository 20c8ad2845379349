#include "edit/tile_type_edits.h"

#include "base/error.h"
#include "edit/names.h"
#include "model/limits.h"

#include <utility>

namespace hexwright {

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
                const TileMap before = edited.tiles;
                before.forEach([&](Cell cell, Tile tile) {
                    if (tile.type < firstCustomType + type)
                        return;
                    tile.type = tile.type == firstCustomType + type ? typeIndexOf(gone.behavesAs) : tile.type - 1;
                    edited.tiles.set(cell, tile);
                });
                followRename(project, scenario,
                             renaming(ReferenceKind::TileType, gone.id, std::string(nameOf(gone.behavesAs))));
            }};
}

} // namespace hexwright
