#pragma once

#include "model/playtest.h"
#include "sim/replay.h"

namespace hexwright {

/// The replay has an account.
KeptReplay keptFormOf(const Replay& replay);

/// All of a kept replay that is quick to read.
struct KeptAccount : GameAccount {
    std::vector<RecordedSeat> seats;

    /// As seatBit().
    [[nodiscard]] std::uint32_t botSeats() const;
};

// None of these takes an empty one. They throw an Error for what a later version has kept.

Replay replayOf(const KeptReplay& kept);
Scenario scenarioOf(const KeptReplay& kept);
RecordedGame recordOf(const KeptReplay& kept);
KeptAccount accountOf(const KeptReplay& kept);

/// Of two states of one game: whether `one` was played further or, failing that, has more notes or answers.
bool isFuller(const KeptReplay& one, const KeptReplay& other);

} // namespace hexwright
