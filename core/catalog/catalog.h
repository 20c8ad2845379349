#pragma once

#include "catalog/all_rules.h"
#include "sim/rule_set.h"

namespace hexwright {

/// Throws an Error that names the cause if the scenario cannot be played.
std::shared_ptr<const RuleSet> makeRuleSet(const Scenario& scenario);

/// Throws an Error that says why, unless the scenario's rules can be solved.
void refuseUnsolvable(const ScenarioBody& scenario);

/// Applies "id=value", as `--set` takes it. Throws an Error for an unknown option or a value out of its range.
void setOption(ScenarioBody& scenario, std::string_view assignment);
/// The same, or with a dot in its name, for a number of edit/named_numbers.h: "warden.mend.cooldown=2".
void setOptionOrNumber(Scenario& scenario, std::string_view assignment);

/// That the scenario's rules do not know this option of it, with the nearest name, or that they refuse its value.
std::optional<Diagnostic> faultOfOption(const ScenarioBody& scenario, std::string_view id);
/// A notice for each such fault.
Notices optionNotices(const ScenarioBody& scenario);

} // namespace hexwright
