#pragma once

#include "formats/tabletop/saved_object.h"

namespace hexwright {

/// The scenario sheet's words on a notecard and in the notebook, its dice and a counter of rounds, in a column that
/// begins at `x`.
void addRulesAndDice(SavedObject& saved, const Scenario& scenario, double x, Notices& notices);

} // namespace hexwright
