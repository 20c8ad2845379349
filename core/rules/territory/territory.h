#pragma once

#include "sim/rule_set.h"

namespace hexwright::territory {

/// `scenario` has no finding that stops play. Throws an Error for what else these rules cannot play.
std::shared_ptr<const RuleSet> makeRules(const Scenario& scenario);

} // namespace hexwright::territory
