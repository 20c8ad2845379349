#pragma once

#include "balance/judging.h"

// What some games say, for a designer who reads no figures.

namespace hexwright {

/// Do games come to an end, and can they be won?
Statement whetherItWorks(const balance::BatchResult& games);
/// For rivals, by the gap between them; for a lone team, by its target.
Statement whetherItIsFair(const balance::BatchResult& games, const Targets& targets);
Statement howLongItPlays(const balance::BatchResult& games, const Targets& targets,
                         const std::optional<balance::Pace>& pace);

/// "About 25 minutes"
Message aboutMinutesText(double minutes);

} // namespace hexwright
