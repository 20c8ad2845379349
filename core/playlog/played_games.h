#pragma once

#include "base/progress.h"
#include "edit/patch.h"
#include "sim/replay.h"

namespace hexwright {

/// Adds the playtest of a replay with an account, or brings that of the same id up to date. It plays the game at once,
/// and throws as playtestOf() does.
Patch addPlayedGame(const Replay& replay);

/// With the outcome that playing it gives. An unfinished game has no ending, rounds or seconds.
/// Throws an Error for a replay without an account, and for one that leaves its record; and Cancelled.
Playtest playtestOf(const Replay& replay, const Progress& progress = {});
/// What the project now calls the scenario that was played. If that has gone, it is the replay's name for it.
std::string presentNameOf(const Replay& replay, const Project& project);
/// Each has a replay. One that the project has takes that over, unless its own is fuller, and keeps its corrections.
void keepPlayedGames(Project& project, const std::vector<Playtest>& games);

/// Nothing for a playtest without one. Throws an Error if a later version has kept it.
std::optional<Replay> replayOf(const Playtest& playtest);
/// By KeptReplay::id; null if there is none.
const Playtest* findPlayedGame(const Project& project, std::string_view id);

constexpr int mostQuestions = 3;
constexpr int longestQuestion = 200; ///< in characters

/// In the user's language.
std::vector<std::string> defaultQuestions();
/// What each player is asked after a game.
std::vector<std::string> questionsOf(const Project& project);
/// Blank ones are left out, so none may be left. The patch refuses too many, and a long one.
Patch setQuestions(std::vector<std::string> questions);

} // namespace hexwright
