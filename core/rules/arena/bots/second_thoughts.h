#pragma once

#include "rules/arena/bots/tactics.h"

namespace hexwright::arena {

enum class Purse { Open, Closed };

/// A bot plans in steps, blows and orders. This lets its plan stand, or puts in its place the use of an ability that
/// does more for its AP, or what the unit's lane, the ground or an order's need of a guard call for.
std::optional<Action> withSecondThoughts(const Tactics& tactics, UnitAction planned, Purse purse);

} // namespace hexwright::arena
