#pragma once

#include "referee/referee.h"

namespace hexwright {

/// What an outside agent reads when it is to act: JSON, without a line break. It is the same whatever the other player
/// has chosen in secret, and however long that took. docs/matches.md lists its keys.
std::string turnLine(const Referee& referee, int player, Clocks::Time now);

} // namespace hexwright
