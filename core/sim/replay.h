#pragma once

#include "model/game_account.h"
#include "model/scenario.h"

namespace hexwright {

/// A game with its scenario, which needs no other file.
struct Replay {
    Scenario scenario;
    RecordedGame game;
    std::optional<GameAccount> account; ///< of a game in a browser

    bool operator==(const Replay&) const = default;
};

} // namespace hexwright
