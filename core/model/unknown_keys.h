#pragma once

#include "model/scenario.h"

namespace hexwright {

/// Takes them from the scenario and from all that is in it. Returns whether there were any.
bool dropUnknownKeys(Scenario& scenario);

inline bool hasUnknownKeys(Scenario scenario)
{
    return dropUnknownKeys(scenario);
}

} // namespace hexwright
