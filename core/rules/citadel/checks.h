#pragma once

#include "model/game_type.h"

namespace hexwright::citadel {

extern const Check aboveTop;
extern const Check startsOnTop;

} // namespace hexwright::citadel
