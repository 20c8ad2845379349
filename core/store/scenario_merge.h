#pragma once

#include "model/project.h"
#include "store/three_way.h"

namespace hexwright {

/// Whether a hex's coordinates no longer mean the same place, as after stretching or shifting the map: it has other
/// bounds, and most of its pieces and special tiles have left their hexes.
bool coordinatesHaveShifted(const ScenarioBody& before, const ScenarioBody& after);

/// Part by part: by hex, piece, lane, wave, option and so on.
ProjectScenario joinScenarios(ProjectScenario base, ProjectScenario ours, ProjectScenario theirs,
                              const Clashes& clashes);

} // namespace hexwright
