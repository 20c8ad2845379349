#pragma once

#include "rules/frontline/state.h"

namespace hexwright::frontline {

std::unique_ptr<Agent> makeCommander(Skill skill, std::uint64_t seed, std::function<bool()> mustStop);
/// See SearchHints::prospects().
int prospectsOf(const State& state, int seat);

} // namespace hexwright::frontline
