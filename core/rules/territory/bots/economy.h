#pragma once

#include "rules/territory/bots/survey.h"

namespace hexwright::territory {

/// The order that gains most by changing what one of the seat's tiles does: to spawn, which unit, or to produce.
Idea bestRuleFor(Hex hex, const Survey& survey, const Weights& weights);

} // namespace hexwright::territory
