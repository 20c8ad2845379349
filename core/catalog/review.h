#pragma once

#include "validate/validate.h"

namespace hexwright {

/// All that `hexwright validate` reports: the findings of validate(), and then those that need a game.
std::vector<Finding> review(const Scenario& scenario);

} // namespace hexwright
