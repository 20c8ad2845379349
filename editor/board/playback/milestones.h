#pragma once

#include "sim/playback.h"

namespace hexwright {

/// How many rounds a round slider spans: all of a game whose end is known, or else some more than have been seen.
int sliderRounds(const Playback& game);
/// A position in rounds: 2 at the end of round 2, and 2.5 halfway through round 3.
double timeAt(const Playback& game, int position);

/// Events of one kind that are too close to be marked apart.
struct MilestoneGroup {
    int kind = 0;
    double time = 0;                  ///< of the first
    std::vector<std::size_t> entries; ///< of Playback::wholeLog()
};

/// Of the whole known game. Groups of one kind are at least `spacing` rounds apart.
std::vector<MilestoneGroup> groupMilestones(const Playback& game, double spacing);

} // namespace hexwright
