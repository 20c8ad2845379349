#pragma once

#include "edit/patch.h"

namespace hexwright {

/// One version of a tile type: the project's or, with a scenario, the one that only that scenario sees.
struct TileTypeVersion {
    std::string id;
    std::optional<std::string> scenario;
};

/// One for each direction in their order, or else a few that chance picks from. They then show over other ground.
void putEdges(TileType& type, std::vector<Sprite> edges, GridKind grid);

/// `variant` counts from 0. Tiles that showed it are left to chance, and the others keep their pictures.
Patch removeVariant(TileTypeVersion type, int variant);

/// Brings the types that stand in for built-in ones into the scenario, and into every other whose cells lie as its do,
/// but for board games.
void spreadStandIns(Project& project, const std::string& scenario);

/// In place of any other type that behaves the same. `shown` is the scenario on view.
Patch setStandsIn(TileTypeVersion type, bool standsIn, std::string shown);

} // namespace hexwright
