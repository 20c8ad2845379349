#pragma once

#include "rules/arena/actions.h"
#include "rules/arena/bearers.h"

namespace hexwright::arena {

// Abilities that are chosen: when one is ready, and where it can be aimed.

/// Its cooldown and its uses, for that bearer. It suits an ability of any occasion.
Refusal readinessOf(const State& state, BearerId bearer, int ability);

/// All but the aim and the conditions: readiness, once a turn, and the price. The unit has that `use` ability.
Verdict judgeReadiness(const State& state, const Unit& unit, int ability);

/// Only whether the hex is one that it can be pointed at, in range and in sight.
Refusal aimRefusal(const State& state, const Unit& unit, int ability, Hex at);

/// `self` and `other` of a use that is aimed at that hex.
Scope scopeOfUse(const State& state, const Unit& unit, Hex at);

Verdict judgeUse(const State& state, const Unit& unit, int ability, Hex at);

/// The hexes at which judgeUse() allows it.
Spots aimsOf(const State& state, const Unit& unit, int ability);

/// Which of the unit's `use` abilities an action means, or `none`. Of several with its label, the first that is
/// allowed.
int abilityOf(const State& state, const Unit& unit, const Action& action);

Action useOf(const State& state, const Unit& unit, int ability, Hex at);

} // namespace hexwright::arena
