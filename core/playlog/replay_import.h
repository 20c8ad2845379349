#pragma once

#include "balance/playtests/choices.h"
#include "edit/patch.h"

#include <QString>

namespace hexwright {

/// Whether it is JSON that calls itself a replay.
bool isReplayFile(const QString& path);

/// What a replay's file adds to a project: one of the two, or both.
struct PeoplesReplay {
    std::optional<balance::ComparedReplay> compared;
    std::optional<Playtest> playtest; ///< if it has an account
};

/// Reads a replay of people's play, and compares their choices with the skills'. It goes with the project's `scenario`
/// or, if that is empty, with the one that it was played on. Throws an Error that names the file, and Cancelled.
PeoplesReplay readPeoplesReplay(const QString& path, const Project& project, const std::string& scenario,
                                Notices& notices, const Progress& progress, int threads);

/// In place of the same game, if the project has that.
Patch addReplay(const PeoplesReplay& replay);
Patch removeReplay(std::string setting);

} // namespace hexwright
