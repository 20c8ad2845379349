#pragma once

#include "balance/batch.h"

namespace hexwright::balance {

/// A team, or a seat that is in none.
struct SideWins {
    std::vector<int> seats;
    std::int64_t wins = 0;

    bool operator==(const SideWins&) const = default;
};

/// How the sides of a map fared in some games. Games without a winner count for nobody.
struct MapRating {
    std::int64_t games = 0;
    std::vector<SideWins> sides; ///< in the order of their first seats
    std::int64_t rounds = 0;     ///< of all the games

    [[nodiscard]] std::int64_t allWins() const;
    /// A side's share of all wins.
    [[nodiscard]] Estimate shareOf(const SideWins& side) const { return rateOf(side.wins, allWins()); }
    /// Two sides are within 40 : 60. Of more, each has between half and twice an equal share.
    [[nodiscard]] bool isFair() const;
    /// Fair with room to spare: within about 45 : 55, or between two thirds and one and a half of an equal share.
    [[nodiscard]] bool isWellInside() const;
    /// Unfair by more than noise.
    [[nodiscard]] bool isLopsided() const;
    /// To rank maps by: 100 for equal shares, and 0 if one side has all the wins or no game has a winner.
    [[nodiscard]] int evenness() const;
    /// "52 : 48" or, of more than four sides, "9% to 16%".
    [[nodiscard]] Message text() const;

    MapRating& operator+=(const MapRating& more);
    bool operator==(const MapRating&) const = default;
};

/// Why the map cannot be rated or evened out, if so: its rules, too few sides, or its size. It is quick.
std::optional<Message> obstacleToEvening(const ScenarioBody& map);

/// Throws an Error if the map cannot be played or has an obstacleToEvening(), and Cancelled.
MapRating playRating(const Scenario& map, std::uint64_t seed, GameRange games, int threads, const Progress& progress,
                     Skill skill = Skill::Regular);
/// A quick one of regular players, for comparing seeds: about a third of a second of one core, or more where a few
/// games take that long.
MapRating rateMap(const Scenario& map, int threads = 1, const Progress& progress = {});

} // namespace hexwright::balance
