#pragma once

#include "rules/board/layout.h"
#include "sim/agent.h"
#include "sim/script.h"

namespace hexwright::board {

/// Plays the seat's entries in the order of their rounds. It cannot pass, so it resigns when it has none left.
std::unique_ptr<Agent> makeScriptedSeat(const Layout& layout, const Script& script, int seat);

} // namespace hexwright::board
