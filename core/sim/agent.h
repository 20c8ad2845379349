#pragma once

#include "sim/match.h"

namespace hexwright {

/// Plays one seat for one game.
class Agent {
public:
    virtual ~Agent() = default;

    /// Called when its seat is to act, and again if the action is refused.
    virtual Action choose(const Match& match) = 0;

    /// An action whose chance has passed. It is applied, so that the log says why it was refused.
    virtual std::optional<Action> overdue(const Match& /*match*/) { return std::nullopt; }
};

} // namespace hexwright
