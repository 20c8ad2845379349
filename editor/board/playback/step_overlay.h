#pragma once

#include "canvas/board_controller.h"
#include "sim/playback.h"

namespace hexwright {

/// The moves of a step, joined up for each unit. A walk begins where its unit stood.
std::vector<std::vector<Cell>> walksOf(std::span<const LogEntry> step);

/// Shows what a step did: an arrow for a blow, an ability or a single move, a trail for each unit's moves in a longer
/// step, the health lost or won on each hex, and a mark where a token changed.
BoardOverlay stepOverlay(std::span<const LogEntry> step);

} // namespace hexwright
