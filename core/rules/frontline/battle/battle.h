#pragma once

#include "model/game_type.h"
#include "view/rulebook.h"

/// Frontline in real time: what its gameType() takes from here.
namespace hexwright::frontline::battle {

/// The longest side of a battlefield. The ways between all its squares then take at most 32 MB.
constexpr int longestSide = 64;

/// `realTime`, and those that only a battle reads.
const std::vector<OptionSpec>& ownOptions();
/// 0 unless `realTime` is set. Only then does the rest apply.
int ticksASecond(const Options& options);

std::shared_ptr<const RuleSet> makeBattle(const Scenario& scenario);
/// For the primer and for a table.
Rulebook rulesOfBattle(const Scenario& scenario);
/// It finds nothing in a game of turns.
Check tooManyTroops();

} // namespace hexwright::frontline::battle
