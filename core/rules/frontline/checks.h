#pragma once

#include "model/game_type.h"

namespace hexwright::frontline {

/// For GameType::checksOfPlayable.
std::vector<Check> checksOfGround();

} // namespace hexwright::frontline
