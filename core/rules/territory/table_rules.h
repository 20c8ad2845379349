#pragma once

#include "model/scenario.h"
#include "view/rulebook.h"

namespace hexwright::territory {

/// docs/territory.md for one scenario, as people play it with the printed tokens.
void addTableRules(Rulebook& book, const Scenario& scenario);

} // namespace hexwright::territory
