#pragma once

#include "balance/playtests/study.h"

#include <span>

namespace hexwright::balance {

// Statistics for the few games that people play.

/// With Student's interval. There are two values or more.
Estimate meanOf(std::span<const double> values);

/// The timed games that its pace rests on. More people take longer over a round, so games with other seats count only
/// while those with its own are too few.
std::vector<StudiedGame> pacedGamesOf(const PlaytestStudy& study);

/// All minutes over all rounds of the timed games. Nothing if they are too few.
std::optional<Pace> fitPace(std::span<const StudiedGame> games);

} // namespace hexwright::balance
