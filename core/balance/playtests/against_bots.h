#pragma once

#include "balance/playtests/study.h"

namespace hexwright::balance {

/// The finished games in which people had some seats, and the same bots the others.
struct GamesAgainstBots {
    std::vector<std::string> bots;                 ///< each name once
    std::map<std::vector<int>, WinRecord> bySeats; ///< of the people
};

/// By rising skill, and then the other bots. `remarks` tells of the games that are left out.
std::vector<GamesAgainstBots> gamesAgainstBots(const PlaytestStudy& study, std::vector<Statement>& remarks);

/// Nothing without such games.
std::optional<ReportSection> againstBotsSection(const PlaytestStudy& study);
std::string againstBotsJson(const PlaytestStudy& study);

} // namespace hexwright::balance
