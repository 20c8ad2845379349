#pragma once

#include "sim/rule_set.h"
#include "validate/validate.h"

namespace hexwright {

// The checks that need to know a rule set. Each adds to `findings`.

/// Options that the scenario's rules do not have, and values that they refuse.
void checkOptions(const Scenario& scenario, std::vector<Finding>& findings);
/// A goal that no team can reach, and waves and triggers that come after the end. The options are sound.
void checkArenaGoal(const Scenario& scenario, std::vector<Finding>& findings);
/// Targets that no batch can meet or play.
void checkTargetSeatsAndBots(const RuleSet& rules, std::vector<Finding>& findings);

} // namespace hexwright
