#pragma once

#include "balance/playtests/study.h"

namespace hexwright::balance {

/// All that the playtests of `scenario` say: playtestSections(), and from their replays the heatmaps, cards, thinking
/// times, notes and answers. `result` is null, or has games of that scenario. Bots play beside the replays, which
/// takes about as long as a batch. Throws Cancelled.
Report playtestReport(const Scenario& scenario, const PlaytestStudy& study, const BatchResult* result,
                      const RunOptions& options);

} // namespace hexwright::balance
