#pragma once

#include "model/effect_kinds.h"
#include "model/scenario.h"

namespace hexwright {

/// The lowest version of the JSON whose readers play and show the scenario as it is meant. Clients refuse a higher one.
int jsonVersionFor(const Scenario& scenario);

/// Whether the effects of version 1 have it. So has the short form of a table's cell.
bool isOfVersionOne(const Parameter<Effect>& parameter);
/// Its kind, all that is set in it, and an amount that is a number.
bool isOfVersionOne(const Effect& effect);

} // namespace hexwright
