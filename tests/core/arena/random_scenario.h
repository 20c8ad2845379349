#pragma once

#include "base/random.h"
#include "model/scenario.h"

namespace hexwright {

/// A small, crowded and playable arena that may use any rule.
Scenario randomScenario(Random& random);

} // namespace hexwright
