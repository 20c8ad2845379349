#pragma once

#include "balance/comparison.h"
#include "balance/overview.h"

namespace hexwright::balance {

/// What a change to a scenario did to its games. Both versions play the same seeds, with the same bots.
struct PlayChange {
    /// The outcome of each game is kept until both versions have played.
    static constexpr int mostGames = 1'000'000;

    std::optional<TargetCheck> before; ///< nothing for a new scenario
    TargetCheck after;
    std::vector<FigureChange> figures; ///< if both can be played. Each change is measured game by game
    std::int64_t turned = 0;           ///< games that got another winner
};

/// `before` may be null. A version that cannot be played has a problem. Throws Cancelled.
PlayChange playBoth(const Scenario* before, const Scenario& after, const Plan& plan, const RunOptions& options,
                    const std::optional<Pace>& pace);

/// A row for each.
ReportSection glanceSection(std::span<const PlayChange* const> changes);
/// Its figures, and then its targets if it has any.
std::vector<ReportSection> playChangeSections(const PlayChange& change);
std::string playChangeJson(const PlayChange& change);

} // namespace hexwright::balance
