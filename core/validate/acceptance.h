#pragma once

#include "validate/validate.h"

namespace hexwright {

/// What accepts the finding, or null. An acceptance holds for as long as its check says the same, but for the figures,
/// about the same hexes. What stops play cannot be accepted.
const Acceptance* acceptanceOf(const ScenarioBody& scenario, const Finding& finding);

/// Refuses an empty reason.
Patch acceptFinding(std::string scenario, Finding finding, std::string reason);
Patch withdrawAcceptance(std::string scenario, Acceptance acceptance);

} // namespace hexwright
