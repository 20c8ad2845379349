#pragma once

#include "balance/playtests/study.h"
#include "view/report.h"

namespace hexwright::balance {

/// With fewer playtests, people and bots are not compared.
constexpr int fewestToCompare = 5;

/// Those with the study's seats that count for a figure: of its version alone, if they are enough. Says which.
std::vector<const StudiedGame*> comparableGames(const PlaytestStudy& study,
                                                const std::function<bool(const StudiedGame&)>& counts,
                                                std::vector<Statement>& statements);
/// Says so if that leaves any out.
void keepLatest(std::vector<const StudiedGame*>& games, std::int64_t most, std::vector<Statement>& statements);
Statement tooFewToCompare(std::int64_t games);

// The games among people, and beside them the bots' if there is a result, which has games.

ReportSection playtestWinsSection(const PlaytestStudy& study, const BatchResult* result);
ReportSection playtestLengthSection(const PlaytestStudy& study, const BatchResult* result);

} // namespace hexwright::balance
