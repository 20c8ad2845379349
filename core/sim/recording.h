#pragma once

#include "base/progress.h"
#include "sim/playback.h"
#include "sim/replay.h"

namespace hexwright {

/// The game up to its position.
RecordedGame recordOf(const Playback& game);
Replay replayOf(const Playback& game);

/// Plays the record, and leaves whatever comes after it to the record's players.
/// Actions that the scenario no longer allows are refused and passed over.
GameSetup setupOf(const RuleSet& rules, const RecordedGame& record);

/// Throws an Error, with the place in the replay's file, for a seat or an action that the rules do not know.
void checkReadable(const RuleSet& rules, const RecordedGame& record);

struct Divergence {
    int round = 0;
    Message cause;

    [[nodiscard]] Message describe() const
    {
        return Message::tr("The game leaves its record in round %1: %2").arg(round).arg(cause);
    }
};

/// Plays `game`, which is new from setupOf(), to the end of the record or of the first round that differs from it.
/// Where a change of the rules explains the difference, it goes on to the end.
std::optional<Divergence> verify(Playback& game, const RecordedGame& record, const Progress& progress = {});

/// The first recorded action that `game`, played to the end of the record, has refused or never come to. Unlike
/// verify(), it lets the state differ.
std::optional<Divergence> firstActionLeftOut(const Playback& game, const RecordedGame& record);

} // namespace hexwright
