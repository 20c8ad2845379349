#pragma once

#include "rules/territory/bots/survey.h"

namespace hexwright::territory {

/// The path that gains most for the garrison of one of the seat's tiles, and for the units that flow there. It tries
/// the straight lines from there, and the ways to the foe, the base, the main force and the nearest prize.
Idea bestPathFrom(Hex from, const Survey& survey, const Weights& weights, Random& random);

} // namespace hexwright::territory
