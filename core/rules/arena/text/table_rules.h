#pragma once

#include "rules/arena/text/parts_in_use.h"
#include "view/rulebook.h"

namespace hexwright::arena {

/// docs/rules.md for one scenario, as people play it with the printed cards and tokens.
void addTableRules(Rulebook& book, const Scenario& scenario);

/// The same of docs/ability-rules.md: what the sentences on cards take for granted.
RuleSection cardWordRules(const PartsInUse& parts);

} // namespace hexwright::arena
