#pragma once

#include "canvas/board_controller.h"
#include "sim/playback.h"

namespace hexwright {

/// Shows what a step did: arrows for moves and blows, the harm done on each hex, and a mark where a token changed.
BoardOverlay stepOverlay(std::span<const LogEntry> step);

} // namespace hexwright
