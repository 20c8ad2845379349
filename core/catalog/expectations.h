#pragma once

#include "sim/playback.h"

namespace hexwright {

/// "round 5: a swarm of 3 or more exists"
Message describe(const Expectation& expectation, Rules rules);

/// At the game's position.
bool holds(const Expectation& expectation, const Playback& game);

/// Things that hold at the game's position, which is the end of a round, for a designer to choose from.
std::vector<Expectation> suggestExpectations(const Playback& game);

/// Plays the check's game by these rules, which are of the scenario asRecorded(). One message for an action that can
/// no longer be played, or else one for each expectation that does not hold.
std::vector<Message> failuresOf(const SavedCheck& check, const std::shared_ptr<const RuleSet>& rules);

} // namespace hexwright
