#pragma once

#include "base/error.h"
#include "model/scenario.h"

namespace hexwright {

/// What no picture of the board shows, and letters of the scenario's texts that no installed font has.
Notices undrawnDetails(const Scenario& scenario);

} // namespace hexwright
