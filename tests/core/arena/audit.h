#pragma once

#include "base/random.h"
#include "sim/rule_set.h"

#include <set>

namespace hexwright {

/// One for each seat.
std::vector<std::string> randomBots(const RuleSet& rules, Random& random);

/// Plays an arena game with random bots and stray actions, and holds it to all that must always be true. Returns what
/// is wrong, or nothing. `seen` gains the kinds of its events.
std::string faultInRandomGame(const RuleSet& rules, Random& random, std::set<int>& seen);

} // namespace hexwright
