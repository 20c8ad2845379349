#pragma once

#include "model/asset.h"

#include <optional>
#include <string>
#include <vector>

namespace hexwright {

/// How a real game ended.
enum class Ending { Unknown, Win, Loss, Draw, Limit };

/// The replay of a playtest, as texts of JSON. All games of one version share the first, and a further note changes
/// only the last. See serial/kept_replay.h.
struct KeptReplay {
    std::string id; ///< GameAccount::id; empty for a playtest without a replay
    Asset scenario;
    Asset moves;
    Asset account; ///< and who had which seat

    [[nodiscard]] bool empty() const { return id.empty(); }
    bool operator==(const KeptReplay&) const = default;
};

/// A game that people played.
struct Playtest {
    std::string date;     ///< "2026-03-14", or empty
    std::string scenario; ///< it follows a renaming, and outlives a deletion
    std::string revision; ///< the one that was played, as revisionStamp() gives it; empty if unknown
    int seats = 0;        ///< how many played; 0 if unknown
    Ending ending = Ending::Unknown;
    std::vector<int> winners;   ///< seats, rising; only of a Win
    std::optional<int> rounds;  ///< a real-time game has none
    std::optional<int> seconds; ///< how long it took
    std::string notes;
    KeptReplay replay;

    bool operator==(const Playtest&) const = default;
};

} // namespace hexwright
