#pragma once

#include "edit/patch.h"
#include "sentences/library.h"

namespace hexwright {

/// With a free id, and `name` or a free name like it.
Patch addTileType(std::string scenario, std::string name);

/// Whether these rules play abilities, and so the ready-made terrain and goals.
bool playsAbilities(Rules rules);

/// The ready-made ones that the scenario's rules can play, and whose ids it does not have yet.
std::vector<const ReadyTileType*> tileTypesOnOffer(const ScenarioBody& scenario);

/// Adds the ready-made type of this id, unless the scenario has one. Without a `name` it keeps its English one.
TileTypeIndex useReadyTileType(ScenarioBody& scenario, std::string_view id, const std::string& name);
/// The same, with the statuses that it gives.
Patch addReadyTileType(std::string scenario, std::string id, std::string name);

} // namespace hexwright
