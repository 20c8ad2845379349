#pragma once

#include "model/scenario.h"

namespace hexwright {

/// The last round up to `roundLimit` in which it brings anything, or 0.
inline int lastRoundOf(const Wave& wave, int roundLimit)
{
    if (wave.round > roundLimit)
        return 0;
    const int end = wave.until == 0 ? roundLimit : std::clamp(wave.until, wave.round, roundLimit);
    const int last = wave.every > 0 ? end - (end - wave.round) % wave.every : wave.round;
    return wave.countIn(last) > 0 ? last : 0;
}

/// Whether it comes more than once in a game that is long enough.
inline bool repeats(const Wave& wave)
{
    return wave.every > 0 && wave.isDue(wave.round + wave.every);
}

} // namespace hexwright
