#pragma once

#include "balance/playtests/study.h"

#include <span>

namespace hexwright::balance {

// Statistics for the few games that people play.

/// 95% of Student's distribution lies within it.
double t95(std::int64_t degreesOfFreedom);

/// With Student's interval. There are two values or more.
Estimate meanOf(std::span<const double> values);

/// All minutes over all rounds of the timed games. Nothing if they are too few.
std::optional<Pace> fitPace(std::span<const StudiedGame> games);

/// How likely two rates would be this far apart if they were in truth the same (Fisher's exact test).
double chanceOfGap(std::int64_t hits, std::int64_t trials, std::int64_t otherHits, std::int64_t otherTrials);

} // namespace hexwright::balance
