#pragma once

#include "model/game_type.h"

namespace hexwright::frontline {

/// For GameType::checksOfPlayable.
std::vector<Check> checksOfArmyAndGround();

} // namespace hexwright::frontline
