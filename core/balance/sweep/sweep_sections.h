#pragma once

#include "balance/sweep/point_figures.h"

namespace hexwright::balance {

// The parts of sweepReport(). One that has nothing to show is left out.

/// Which points meet the targets, and what casts doubt on that.
ReportSection answerSection(const SweepResult& result, const SweepFigures& figures, const std::optional<Pace>& pace);

/// In minutes if there is a pace, unless the only target of length is in rounds.
std::optional<ReportSection> sweepLengthSection(const SweepResult& result, const SweepFigures& figures, bool paced);
std::optional<ReportSection> sweepWinSection(const SweepResult& result, const SweepFigures& figures);
std::optional<ReportSection> heroTableSection(const SweepResult& result);

/// The seats of any point. None if they are too many for a column each, so that the gap stands for them.
std::vector<int> seatsShown(const SweepResult& result);

} // namespace hexwright::balance
