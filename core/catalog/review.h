#pragma once

#include "validate/validate.h"

namespace hexwright {

/// All that `hexwright validate` reports: the findings of validate(), and then those that need the rules.
/// One of them stops play if, and only if, makeRuleSet() refuses a scenario that has rules.
std::vector<Finding> review(const Scenario& scenario);

} // namespace hexwright
