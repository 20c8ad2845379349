#pragma once

#include "rules/frontline/army.h"
#include "view/rulebook.h"

namespace hexwright::frontline {

/// "Attack 4 · range 2 · move 2"
std::vector<Message> figuresOf(const Troop& troop, int steps);
/// "Beats Riders. Beaten by Archers." It names only those of `rivals`, which are places in Army::troops.
Message countersOf(const Scenario& scenario, const Army& army, const Troop& troop, std::span<const int> rivals);
/// What they do in a game of turns, a sentence each.
std::vector<Message> traitsOf(const Traits& traits);

/// The troops that every side builds, and the nations that the starts offer, in the words of turns or of real time.
RuleSection troopRules(const Scenario& scenario, const std::function<std::vector<Message>(const Troop&)>& figures);
RuleSection nationRules(const Scenario& scenario, const std::function<std::vector<Message>(const Traits&)>& sentences);

/// The rules of a game of turns, for the primer and for a table.
Rulebook rulesOfTurns(const Scenario& scenario);

} // namespace hexwright::frontline
