#pragma once

#include "sim/rule_set.h"

namespace hexwright::arena {

/// `scenario` has no finding that stops play. Throws an Error for what else the arena cannot play.
std::shared_ptr<const RuleSet> makeRules(const Scenario& scenario);

} // namespace hexwright::arena
