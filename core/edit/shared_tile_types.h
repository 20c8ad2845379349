#pragma once

#include "edit/patch.h"
#include "model/tile_type_members.h"

namespace hexwright {

// The project has every tile type, and a scenario a copy of each that it uses. A member in which that differs is an
// override. An edit may simply add a type to a scenario: applyPatch() then gives it to the project.

/// Null if the project has none.
const TileType* findSharedTileType(const Project& project, std::string_view id);

/// Adds to the project's types those of the scenario that it lacks. No scenario changes.
void shareTileTypesOf(const ScenarioBody& scenario, Project& project);
/// The same for every scenario. Where two disagree, the later one overrides.
void shareAllTileTypes(Project& project);

/// Puts each in place of the project's of that id, or else last. Copies follow in what they do not override, unless
/// they have another name.
void setSharedTileTypes(Project& project, std::span<const TileType> types);

inline void setSharedTileType(Project& project, const TileType& type)
{
    setSharedTileTypes(project, {&type, 1});
}

/// Gives the scenario a copy of the project's type, with the cards and types that it names, unless it has one or the id
/// is a built-in type's. Throws an Error if there is no such type.
TileTypeIndex useTileType(Project& project, const std::string& scenario, const std::string& id);

/// Makes the scenario use each type that stands in for a built-in one, so that it wears the project's art.
void useStandIns(Project& project, const std::string& scenario);
/// The same, unless it is a board game, or its cells lie otherwise than in every scenario that has such art.
void dressNewScenario(Project& project, const std::string& scenario);

/// The project's types that the scenario has no copy of.
std::vector<const TileType*> unusedTileTypes(const Project& project, const ScenarioBody& scenario);

/// The members in which a scenario's copy differs from the project's type.
std::vector<const TileTypeMember*> overridesOf(const Project& project, const TileType& copy);

/// Without a scenario it changes the project's type, and with one only that scenario's copy. The id stays.
Patch changeTileType(std::string id, std::optional<std::string> scenario, Message title,
                     std::function<void(TileType&)> change);

/// Makes the scenario's copy the project's again: in one of tileTypeMembers(), or in all.
Patch resetTileType(std::string scenario, std::string id, std::string member = {});

/// Where a scenario stops using a type, its tiles and effects get the built-in type that it behaves as, and layers lose
/// its pictures. The project keeps it.
Patch setTileTypeUsed(std::string scenario, std::string id, bool used);

/// Changes its id in the project and in every scenario. Effects follow.
Patch renameSharedTileType(std::string id, std::string newId);

/// No scenario uses it any more, and the project loses it.
Patch deleteSharedTileType(std::string id);

/// The type's pictures become variants of the other, and its tiles of that type, in every scenario that shares it.
Patch mergeTileTypeInto(std::string id, std::string into);

} // namespace hexwright
