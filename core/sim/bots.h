#pragma once

#include "sim/rule_set.h"

namespace hexwright {

/// Every bot that can play these rules, the default first.
std::vector<BotInfo> botsFor(const RuleSet& rules);

/// Throws an Error that lists the bots, for a name that is none.
std::unique_ptr<Agent> makeBot(const RuleSet& rules, std::string_view name, std::uint64_t seed);

} // namespace hexwright
