#pragma once

#include "sim/rule_set.h"

namespace hexwright::barrage {

std::span<const OptionSpec> optionSpecs();

/// Throws an Error that names the cause if the board cannot be played.
std::shared_ptr<const RuleSet> makeRules(const Scenario& scenario);

} // namespace hexwright::barrage
