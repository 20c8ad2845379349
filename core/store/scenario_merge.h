#pragma once

#include "model/project.h"
#include "store/three_way.h"

namespace hexwright {

/// Part by part: by hex, piece, lane, wave, option and so on.
ProjectScenario joinScenarios(ProjectScenario base, ProjectScenario ours, ProjectScenario theirs, Clashes& clashes);

} // namespace hexwright
