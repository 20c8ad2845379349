#pragma once

#include "balance/pace.h"
#include "balance/result.h"
#include "balance/time_limit.h"
#include "model/project.h"

namespace hexwright::balance {

/// All that decides the length of the batch's games, but for their seed.
std::string lengthKeyOf(const Batch& batch);

/// How many games tell a mean length: 400, or 40 with an expert in them.
std::int64_t gamesForLength(const Lineup& lineup);

/// Over so many of the batch's first games, or over those that fit into `seconds`. Nothing if they run away or have no
/// rounds. A whole answer is remembered. Throws Cancelled, also if too few games fit.
std::optional<Estimate> meanRoundsOf(const Batch& batch, const RunOptions& options,
                                     std::optional<double> seconds = std::nullopt);

/// For the games that measure a pace, in a run that may take so long.
inline Deadline deadlineForPace(double secondsOfRun)
{
    return Deadline(secondsOfRun / 3);
}

enum class PacedGames {
    OfScenario, ///< as it is
    OfVariants, ///< the points of a sweep, or edits on trial
};

/// Makes a pace turn the rounds of `lineup` into the minutes of the skill that the project's people play like. It stays
/// as it is if there is no such skill, or it has one, and real time has its own. Throws as meanRoundsOf() does, and no
/// Error.
std::optional<Pace> atPeoplesSkill(std::optional<Pace> pace, const Project& project, const Scenario& scenario,
                                   const Lineup& lineup, PacedGames games, const RunOptions& options,
                                   const Deadline& deadline = {});

} // namespace hexwright::balance
