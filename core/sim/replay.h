#pragma once

#include "model/scenario.h"

namespace hexwright {

/// A game with its scenario, which needs no other file.
struct Replay {
    Scenario scenario;
    RecordedGame game;

    bool operator==(const Replay&) const = default;
};

} // namespace hexwright
