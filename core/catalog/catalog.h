#pragma once

#include "sim/rule_set.h"

namespace hexwright {

bool isPlayable(Rules rules);
std::span<const OptionSpec> optionsOf(Rules rules);

/// Throws an Error that names the cause if the scenario cannot be played.
std::shared_ptr<const RuleSet> makeRuleSet(const Scenario& scenario);

/// How many cards the rules have drawn from the decks of a role by the end of a round. Nothing where that does not go
/// by rounds. Throws an Error for an option that the rules refuse.
std::optional<int> cardsDrawnBy(const ScenarioBody& scenario, DeckRole role, int round);

/// Applies "id=value", as `--set` takes it. Throws an Error for an unknown option or a value out of its range.
void setOption(ScenarioBody& scenario, std::string_view assignment);

/// That the scenario's rules do not know this option of it, with the nearest name, or that they refuse its value.
std::optional<Diagnostic> faultOfOption(const ScenarioBody& scenario, std::string_view id);
/// A notice for each such fault.
Notices optionNotices(const ScenarioBody& scenario);

} // namespace hexwright
