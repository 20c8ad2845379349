#pragma once

#include "sim/playback.h"

namespace hexwright {

/// Until the game is over, or waits for a person.
inline Playback playedOut(std::shared_ptr<const RuleSet> rules, GameSetup setup)
{
    Playback game(std::move(rules), std::move(setup));
    for (int steps = 0; steps < 1'000'000 && game.stepOnce(); ++steps) {
    }
    return game;
}

inline int countOf(const Playback& game, std::string_view event)
{
    return static_cast<int>(
        std::ranges::count(game.log(), event, [](const LogEntry& entry) { return entry.kind->id; }));
}

} // namespace hexwright
