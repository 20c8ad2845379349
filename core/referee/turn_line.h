#pragma once

#include "referee/referee.h"

namespace hexwright {

/// What the mover reads if it is an outside agent: JSON, without a line break. docs/matches.md lists its keys.
std::string turnLine(const Referee& referee, Clocks::Time now);

} // namespace hexwright
