#pragma once

#include "rules/frontline/battle/state.h"

namespace hexwright::frontline::battle {

/// "40 HP", "attack 4 every 2.0 s", "speed 100" and so on.
Facts battleFiguresOf(const BattleSettings& battle, const Troop& troop, const Traits& traits);
/// What they do in a battle, a sentence each.
Facts battleTraitsOf(const BattleSettings& battle, const Traits& traits);

} // namespace hexwright::frontline::battle
