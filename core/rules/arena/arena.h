#pragma once

#include "sim/rule_set.h"

namespace hexwright::arena {

std::vector<BotInfo> arenaBots();
std::shared_ptr<const RuleSet> makeRules(const Scenario& scenario);

} // namespace hexwright::arena
