#pragma once

#include "model/game_type.h"

namespace hexwright::territory {

/// Those that only the territory needs. docs/checks.md describes them.
std::vector<Check> ownChecks();

} // namespace hexwright::territory
