#pragma once

#include "balance/playtests/study.h"

namespace hexwright::balance {

struct TimedChoice {
    const StudiedGame* game = nullptr;
    int round = 0;
    RecordedAction action;
    int milliseconds = 0;
};

/// How long people thought, in the replays of a study, into which it points.
struct ThinkingTimes {
    static constexpr int mostGames = 200; ///< the latest

    // In milliseconds.
    std::map<int, Histogram> bySeat;  ///< of single choices
    std::map<int, Histogram> byRound; ///< of all that one person chose in it
    std::vector<TimedChoice> longest; ///< the first is the longest
    std::vector<Statement> remarks;   ///< on the games that are left out
};

ThinkingTimes thinkingTimesOf(const PlaytestStudy& study);

/// Somebody has thought.
ReportSection thinkingSection(const ThinkingTimes& times);
/// "null" if nobody has.
std::string thinkingJson(const ThinkingTimes& times);

} // namespace hexwright::balance
