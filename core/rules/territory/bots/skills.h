#pragma once

#include "model/game_type.h"
#include "rules/territory/bots/weights.h"
#include "sim/agent.h"
#include "sim/skill.h"

namespace hexwright::territory {

/// As RuleSet::makeSkilledBot().
std::unique_ptr<Agent> makeSkilledBot(Skill skill, std::uint64_t seed);
std::unique_ptr<Agent> makeRegularBot(std::uint64_t seed, const Weights& weights);

/// Styles of play: regular players who each stake everything on one plan.
std::vector<BotInfo> plans();

} // namespace hexwright::territory
