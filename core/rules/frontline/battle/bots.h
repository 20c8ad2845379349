#pragma once

#include "sim/agent.h"
#include "sim/skill.h"

#include <functional>

namespace hexwright::frontline::battle {

/// It looks at the field every few seconds, and gives a few groups their orders.
std::unique_ptr<Agent> makeGeneral(Skill skill, std::uint64_t seed, std::function<bool()> mustStop);

} // namespace hexwright::frontline::battle
