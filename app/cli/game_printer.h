#pragma once

#include "sim/playback.h"

namespace hexwright::cli {

/// What a command adds to the end of a game.
struct GameFooter {
    Message text;
    std::vector<std::pair<std::string, std::string>> jsonFields;
};

/// Prints a game while it is played. Each function sees it as it stands then.
struct GamePrinter {
    void (*begin)(const Playback& game);
    /// `index` counts from 0, and `events` are those since the round before.
    void (*round)(const Playback& game, int index, std::span<const LogEntry> events);
    void (*end)(const Playback& game, const Outcome& outcome, const GameFooter& footer);
};

GamePrinter jsonGamePrinter();
GamePrinter textGamePrinter();

/// Prints a round each time that `playRound` returns true. If the game halts, it ends what it has printed, and then
/// throws the cause as an Error.
void printGame(const GamePrinter& printer, Playback& game, const std::function<bool()>& playRound,
               const GameFooter& footer = {});

} // namespace hexwright::cli
