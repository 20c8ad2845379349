#pragma once

#include "sim/playback.h"

namespace hexwright::cli {

/// Prints a game while it is played. Each function sees it as it stands then.
struct GamePrinter {
    void (*begin)(const Playback& game);
    /// `index` counts from 0, and `events` are those since the round before.
    void (*round)(const Playback& game, int index, std::span<const LogEntry> events);
    void (*end)(const Playback& game, const Outcome& outcome);
};

GamePrinter jsonGamePrinter();
GamePrinter textGamePrinter();

} // namespace hexwright::cli
