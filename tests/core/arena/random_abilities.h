#pragma once

#include "base/random.h"
#include "model/scenario.h"

namespace hexwright {

/// Any ability that the declarations allow, with only the keys that its parts take. What it names is in every
/// randomScenarioWithAbilities().
Ability randomAbility(Random& random, const std::string& name);

/// A randomScenario() with abilities on every kind of bearer, and with statuses, tile types, counters and triggers.
Scenario randomScenarioWithAbilities(Random& random);

} // namespace hexwright
