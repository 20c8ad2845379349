#pragma once

#include "canvas/animation.h"
#include "sim/playback.h"

namespace hexwright {

Cues cuesOf(std::span<const LogEntry> entries);

/// How the board came from position `since` to the game's own, where the game is again afterwards. `tokensThen` may be
/// null; it spares playing a single action again.
std::vector<Beat> beatsSince(Playback& game, int since, const std::vector<Token>* tokensThen);

} // namespace hexwright
