#pragma once

#include "rules/territory/state.h"

namespace hexwright::territory {

// The words for a game as it stands; see their namesakes in Match and RuleSet.

std::vector<Standing> standingsOf(const State& state);
TurnWords turnWordsOf(const State& state, std::optional<Cell> chosen);
std::vector<Facts> factsOf(const State& state, Cell cell);
ActionInfo infoOf(const State& state, const Action& order);
std::vector<Message> primerOf(const Settings& settings);

} // namespace hexwright::territory
