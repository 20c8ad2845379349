#pragma once

#include "balance/playtests/study.h"
#include "view/report.h"

namespace hexwright::balance {

/// With fewer playtests, people and bots are not compared.
constexpr int fewestToCompare = 5;

// People's games, and beside them the bots' if there is a result, which has games.

ReportSection playtestWinsSection(const PlaytestStudy& study, const BatchResult* result);
ReportSection playtestLengthSection(const PlaytestStudy& study, const BatchResult* result);

} // namespace hexwright::balance
