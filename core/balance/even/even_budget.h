#pragma once

#include "balance/even/rating.h"

namespace hexwright::balance {

/// With more sides a layout takes minutes, so only the most promising is played.
constexpr int mostSidesForRetries = 12;

/// How many games a map is worth. It counts work and never time, so that it is the same on every machine.
struct EvenBudget {
    /// Plays a few games, to see how long they are. Throws as rateMap() does.
    EvenBudget(const Scenario& map, int threads, const Progress& progress);

    MapRating trial; ///< those games, of seed 0
    int roundsOfAGame = 1;
    std::int64_t quickGames = 0;  ///< for rateMap()
    std::int64_t ratingGames = 0; ///< to say whether a map is fair
    std::int64_t searchRounds = 0;
    bool hasTimeToSpare = false; ///< all of it twice takes no longer than is usual
    bool isTooSlow = false;      ///< even the fewest games that tell anything would take many minutes
};

} // namespace hexwright::balance
