#pragma once

#include "balance/result.h"
#include "balance/sweep/sweep_plan.h"

#include <set>

namespace hexwright::balance {

/// The games of one point on one map: enough to tell how much the maps differ.
struct GamesOnMap {
    Message problem; ///< why it could not be made or played; in English once it has been read from a file
    std::int64_t tiles = 0;
    std::int64_t games = 0;
    std::vector<std::int64_t> wins; ///< by seat
    std::int64_t noWinner = 0;
    std::int64_t rounds = 0;                      ///< of all its games
    std::map<std::string, std::int64_t> heroWins; ///< if they rotate

    GamesOnMap& operator+=(const GamesOnMap& other);
};

struct SweepPoint {
    std::vector<SeatTeam> seats;    ///< empty until a map of it has been made
    Tally tally;                    ///< over all its maps
    std::map<int, GamesOnMap> maps; ///< those that were begun

    SweepPoint& operator+=(const SweepPoint& other);
    /// Of the first map that has one.
    [[nodiscard]] Message problem() const;
    /// The mean of the maps that were made.
    [[nodiscard]] std::int64_t tiles() const;
};

/// What a sweep came to, and all that it takes to play it again.
struct SweepResult {
    std::shared_ptr<const Scenario> scenario; ///< the source, asPlayed(); never null. Its targets are the sweep's.
    std::uint64_t fingerprint = 0;
    std::string revision; ///< as in BatchResult
    SweepPlan plan;
    Shard shard;
    std::vector<SweepPoint> points; ///< one for each of the plan's

    /// Each of its maps has played its games, or cannot be played.
    [[nodiscard]] bool finished(std::size_t point) const;
    /// It was not cut short.
    [[nodiscard]] bool complete() const;
    [[nodiscard]] std::int64_t games() const;
    /// Of any point.
    [[nodiscard]] std::set<int> seats() const;
    /// Covers every game. Threads and shards never change it.
    [[nodiscard]] std::uint64_t hash() const;
};

/// A sweep before its first game.
SweepResult unplayedSweep(const Scenario& source, const SweepPlan& plan, Shard shard = {});

/// Takes a plan from planSweep(), and of `options` the threads and the Progress. No more maps are in memory than there
/// are threads. If the Progress is cancelled, it returns the games that were finished. Throws as Batch::play() does,
/// naming the point.
SweepResult runSweep(const Scenario& source, const SweepPlan& plan, const RunOptions& options, Shard shard = {});

} // namespace hexwright::balance
