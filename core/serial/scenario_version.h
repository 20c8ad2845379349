#pragma once

#include "model/scenario.h"

namespace hexwright {

/// The lowest version of the JSON whose readers play the scenario as it is meant. Clients refuse a higher one.
int jsonVersionFor(const Scenario& scenario);

} // namespace hexwright
