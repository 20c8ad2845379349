#pragma once

#include "model/game_type.h"

namespace hexwright {

/// What a player has for thinking in a match.
struct TimeControl {
    int bankSeconds = 0; ///< for one game
    int turnSeconds = 0;
};

/// Rules have matches once they have these options.
void addClockOptions(GameType& type, TimeControl usual);
bool hasClocks(Rules rules);
/// Of rules that have clocks. Throws an Error for a value that an option refuses.
TimeControl timeControlOf(const ScenarioBody& scenario);

/// "Bank 20 s, turn 5 s". Empty if the options set no clock.
Message clocksText(const Options& options);

} // namespace hexwright
