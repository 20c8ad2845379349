#include "edit/shared_tile_types.h"

#include "edit/card_uses.h"
#include "edit/scenario_edits.h"
#include "edit/tile_type_merge.h"
#include "model/game_type.h"
#include "model/tile_numbering.h"
#include "view/art.h"

namespace hexwright {
namespace {

/// Null if there is none.
auto* typeWithId(auto& types, std::string_view id)
{
    const auto found = std::ranges::find(types, id, &TileType::id);
    return found == types.end() ? nullptr : &*found;
}

auto& requiredType(auto& types, std::string_view id)
{
    if (auto* type = typeWithId(types, id))
        return *type;
    throw Error(Message::tr("there is no tile type “%1”").arg(id));
}

std::vector<std::string> usersOfType(const Project& project, std::string_view id)
{
    std::vector<std::string> names;
    for (const Shared<ProjectScenario>& scenario : project.scenarios) {
        if (typeWithId(scenario->tileTypes, id) != nullptr)
            names.push_back(scenario->name);
    }
    return names;
}

/// Returns the id of the built-in type that takes its place.
std::string dropCopyOfType(ScenarioBody& scenario, std::string_view id)
{
    std::vector<TileType> types = scenario.tileTypes;
    std::string standIn(nameOf(requiredType(types, id).behavesAs));
    std::erase_if(types, [&](const TileType& type) { return type.id == id; });
    adoptTileTypes(scenario, std::move(types));
    return standIn;
}

/// By a Look's old variant, the one that now has its picture. One that has been repainted stays where it is.
std::vector<unsigned> movedVariants(std::span<const Sprite> before, std::span<const Sprite> after)
{
    std::vector<unsigned> moved{0};
    for (std::size_t index = 0; index < before.size(); ++index) {
        const auto isSame = [&](const Sprite& sprite) {
            return sprite.picture.key() == before[index].picture.key() && sprite.part == before[index].part &&
                   sprite.origin == before[index].origin;
        };
        const bool stays = index < after.size() && isSame(after[index]);
        const auto found = stays ? after.end() : std::ranges::find_if(after, isSame);
        if (found != after.end())
            moved.push_back(static_cast<unsigned>(found - after.begin()) + 1);
        else
            moved.push_back(stays || after.size() >= before.size() ? static_cast<unsigned>(index) + 1 : 0);
    }
    return moved;
}

/// Its tiles keep their pictures, as far as the type still has them.
void replaceCopyOfType(ScenarioBody& scenario, TileType changed)
{
    const TileTypeIndex type = findTileType(scenario.tileTypes, changed.id).value_or(noTile);
    const TileTypeIndex builtIn = typeIndexOf(terrainOf(scenario.tileTypes, type));
    const bool standsIn = artTypeOf(scenario.tileTypes, builtIn) == type;
    TileType& copy = requiredType(scenario.tileTypes, changed.id);
    const std::vector<unsigned> moved = movedVariants(copy.art.variants, changed.art.variants);
    copy = std::move(changed);
    if (std::ranges::equal(moved, std::views::iota(0U, static_cast<unsigned>(moved.size()))))
        return;
    const auto renumber = [&](TileMap& tiles) {
        TileMap(tiles).forEach([&](Cell cell, Tile tile) {
            if (tile.look.variant < moved.size() && moved[tile.look.variant] != tile.look.variant &&
                (tile.type == type || (standsIn && tile.type == builtIn))) {
                tile.look.variant = moved[tile.look.variant] & static_cast<unsigned>(TileArt::mostVariants);
                tiles.set(cell, tile);
            }
        });
    };
    renumber(scenario.tiles);
    for (DecorationLayer& layer : scenario.layers)
        renumber(layer.tiles);
}

/// Ids such as "type" are given to unrelated types, in old projects and in imports.
bool isOnlyNamesake(const TileType& copy, const TileType& shared)
{
    return copy.name != shared.name;
}

/// Takes out those that have only a namesake of the project's type. True if there was one.
bool dropNamesakes(std::vector<std::string>& users, const Project& project, const TileType& shared)
{
    return std::erase_if(users, [&](const std::string& user) {
               return isOnlyNamesake(requiredType(project.findScenario(user)->tileTypes, shared.id), shared);
           }) > 0;
}

TileType followingChangeOfType(const TileType& before, const TileType& after, TileType copy)
{
    for (const TileTypeMember& member : tileTypeMembers()) {
        if (member.sameIn(copy, before))
            member.copy(after, copy);
    }
    return copy;
}

void stopUsingType(Project& project, const std::string& scenario, const std::string& id)
{
    const std::string standIn = dropCopyOfType(project.editScenario(scenario), id);
    followRename(project, scenario, renaming(ReferenceKind::TileType, id, standIn));
}

} // namespace

const TileType* findSharedTileType(const Project& project, std::string_view id)
{
    return typeWithId(*project.tileTypes, id);
}

void shareTileTypesOf(const ScenarioBody& scenario, Project& project)
{
    NameSet known = namesIn(*project.tileTypes, &TileType::id);
    for (const TileType& type : scenario.tileTypes) {
        if (known.insert(type.id).second)
            project.tileTypes.edit().push_back(type);
    }
}

void shareAllTileTypes(Project& project)
{
    for (const Shared<ProjectScenario>& scenario : project.scenarios)
        shareTileTypesOf(*scenario, project);
}

void setSharedTileTypes(Project& project, std::span<const TileType> types)
{
    std::map<std::string, const TileType*, std::less<>> waiting;
    for (const TileType& type : types)
        waiting.emplace(type.id, &type);
    std::map<std::string, std::pair<TileType, const TileType*>, std::less<>> changes;
    for (TileType& shared : project.tileTypes.edit()) {
        if (const auto type = waiting.extract(shared.id); type && *type.mapped() != shared)
            changes[type.key()] = {std::exchange(shared, *type.mapped()), type.mapped()};
    }
    for (Shared<ProjectScenario>& scenario : project.scenarios) {
        for (std::size_t index = 0; index < scenario->tileTypes.size(); ++index) {
            const TileType& copy = scenario->tileTypes[index];
            const auto change = changes.find(copy.id);
            if (change == changes.end() || isOnlyNamesake(copy, change->second.first))
                continue;
            TileType changed = followingChangeOfType(change->second.first, *change->second.second, copy);
            replaceCopyOfType(scenario.edit(), std::move(changed));
        }
    }
    for (const TileType& type : types) {
        if (waiting.erase(type.id) > 0)
            project.tileTypes.edit().push_back(type);
    }
}

TileTypeIndex useTileType(Project& project, const std::string& scenario, const std::string& id)
{
    if (const auto known = findTileType(project.editScenario(scenario).tileTypes, id))
        return *known;
    requiredType(*project.tileTypes, id);
    bringCards(project, scenario, {{ReferenceKind::TileType, id}}, {});
    return findTileType(project.editScenario(scenario).tileTypes, id).value_or(noTile);
}

void useStandIns(Project& project, const std::string& scenario)
{
    std::vector<NamedThing> wanted;
    for (const TileType& type : *project.tileTypes) {
        if (type.art.standsIn)
            wanted.emplace_back(ReferenceKind::TileType, type.id);
    }
    if (!wanted.empty())
        bringCards(project, scenario, wanted, {});
}

void dressNewScenario(Project& project, const std::string& scenario)
{
    const ProjectScenario& fresh = project.editScenario(scenario);
    std::vector<Tiling> dressed;
    for (const Shared<ProjectScenario>& other : project.scenarios) {
        if (std::ranges::any_of(other->tileTypes, [](const TileType& type) { return type.art.standsIn; }))
            dressed.push_back(other->tiling());
    }
    if (!fresh.rules->board && (dressed.empty() || std::ranges::count(dressed, fresh.tiling()) > 0))
        useStandIns(project, scenario);
}

std::vector<const TileType*> unusedTileTypes(const Project& project, const ScenarioBody& scenario)
{
    const NameSet used = namesIn(scenario.tileTypes, &TileType::id);
    std::vector<const TileType*> unused;
    for (const TileType& type : *project.tileTypes) {
        if (!used.contains(type.id) && !fromName<Terrain>(type.id))
            unused.push_back(&type);
    }
    return unused;
}

std::vector<const TileTypeMember*> overridesOf(const Project& project, const TileType& copy)
{
    std::vector<const TileTypeMember*> overrides;
    const TileType* shared = findSharedTileType(project, copy.id);
    for (const TileTypeMember& member : tileTypeMembers()) {
        if (shared != nullptr && !member.sameIn(*shared, copy))
            overrides.push_back(&member);
    }
    return overrides;
}

Patch changeTileType(std::string id, std::optional<std::string> scenario, Message title,
                     std::function<void(TileType&)> change)
{
    return {std::move(title),
            [id = std::move(id), scenario = std::move(scenario), change = std::move(change)](Project& project) {
                shareAllTileTypes(project);
                TileType type =
                    requiredType(scenario ? project.editScenario(*scenario).tileTypes : *project.tileTypes, id);
                change(type);
                type.id = id;
                if (scenario)
                    replaceCopyOfType(project.editScenario(*scenario), type);
                else
                    setSharedTileType(project, type);
                for (const std::string& user : usersOfType(project, id))
                    useNamedCards(project, user);
            }};
}

Patch resetTileType(std::string scenario, std::string id, std::string member)
{
    Message title = Message::tr("Reset “%1”").arg(id);
    return {std::move(title),
            [scenario = std::move(scenario), id = std::move(id), member = std::move(member)](Project& project) {
                TileType& copy = requiredType(project.editScenario(scenario).tileTypes, id);
                for (const TileTypeMember* overridden : overridesOf(project, copy)) {
                    if (member.empty() || overridden->id == member)
                        overridden->copy(requiredType(*project.tileTypes, id), copy);
                }
                useNamedCards(project, scenario);
            }};
}

Patch setTileTypeUsed(std::string scenario, std::string id, bool used)
{
    Message title = (used ? Message::tr("Use “%1”") : Message::tr("Stop using “%1”")).arg(id);
    return {std::move(title), [scenario = std::move(scenario), id = std::move(id), used](Project& project) {
                if (used)
                    useTileType(project, scenario, id);
                else
                    stopUsingType(project, scenario, id);
            }};
}

Patch renameSharedTileType(std::string id, std::string newId)
{
    return {Message::tr("Rename a tile type"), [id = std::move(id), newId = std::move(newId)](Project& project) {
                if (id == newId)
                    return;
                if (fromName<Terrain>(newId))
                    throw Error(Message::tr("“%1” is the id of a built-in tile type").arg(newId));
                shareAllTileTypes(project);
                checkNewName(namesIn(*project.tileTypes, &TileType::id), newId);
                requiredType(project.tileTypes.edit(), id).id = newId;
                const EditReference rename = renaming(ReferenceKind::TileType, id, newId);
                // Where a scenario has no copy, such an id means the built-in type.
                const bool hidesBuiltIn = fromName<Terrain>(id).has_value();
                for (const std::string& user : usersOfType(project, id)) {
                    requiredType(project.editScenario(user).tileTypes, id).id = newId;
                    if (hidesBuiltIn)
                        followRename(project, user, rename);
                }
                if (!hidesBuiltIn)
                    followRenameEverywhere(project, rename);
            }};
}

Patch deleteSharedTileType(std::string id)
{
    return {Message::tr("Delete a tile type"), [id = std::move(id)](Project& project) {
                shareAllTileTypes(project);
                const TileType gone = requiredType(*project.tileTypes, id);
                std::vector<std::string> users = usersOfType(project, id);
                const bool idStays = dropNamesakes(users, project, gone) || fromName<Terrain>(id).has_value();
                for (const std::string& user : users) {
                    ProjectScenario& scenario = project.editScenario(user);
                    if (idStays || requiredType(scenario.tileTypes, id).behavesAs != gone.behavesAs)
                        stopUsingType(project, user, id);
                    else
                        dropCopyOfType(scenario, id);
                }
                std::erase_if(project.tileTypes.edit(), [&](const TileType& type) { return type.id == id; });
                if (!idStays)
                    followRenameEverywhere(project,
                                           renaming(ReferenceKind::TileType, id, std::string(nameOf(gone.behavesAs))));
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
                std::vector<std::string> users = usersOfType(project, id);
                const bool idStays = dropNamesakes(users, project, requiredType(*project.tileTypes, id));
                const EditReference rename = renaming(ReferenceKind::TileType, id, into);
                for (const std::string& user : users) {
                    useTileType(project, user, into);
                    merge(project.editScenario(user));
                    if (idStays)
                        followRename(project, user, rename);
                }
                ScenarioBody all{.tileTypes = *project.tileTypes};
                merge(all);
                setSharedTileType(project, all.tileTypes[*findTileType(all.tileTypes, into) - firstCustomType]);
                std::erase_if(project.tileTypes.edit(), [&](const TileType& type) { return type.id == id; });
                if (!idStays)
                    followRenameEverywhere(project, rename);
                useNamedCardsEverywhere(project);
            }};
}

} // namespace hexwright
