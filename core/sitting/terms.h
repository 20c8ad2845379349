#pragma once

#include "base/message.h"
#include "model/recorded_game.h"

namespace hexwright {

/// What is settled before a game in a browser begins.
struct SittingTerms {
    std::string id; ///< see GameAccount
    std::string revision;
    std::uint64_t seed = 1;
    std::vector<std::string> players; ///< as GameSetup::players
    std::vector<SeatPick> picks;
    bool timed = false; ///< whether Presenter::menuSeconds() holds
    std::vector<std::string> questions;
    /// If so, the game reaches its designer by itself. Otherwise only a saved replay does.
    bool hosted = true;

    bool operator==(const SittingTerms&) const = default;
};

std::string termsJson(const SittingTerms& terms);
/// Throws an Error that names the place and the cause.
SittingTerms readTermsJson(std::string_view json);

} // namespace hexwright
