#pragma once

#include "sim/rule_set.h"

namespace hexwright::territory {

std::unique_ptr<Agent> makeMarshal(const RuleSet& rules, std::uint64_t seed);
std::shared_ptr<const RuleSet> makeRules(const Scenario& scenario);

} // namespace hexwright::territory
