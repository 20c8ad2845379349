#pragma once

#include "balance/statistics.h"

#include <utility>

namespace hexwright::balance {

struct AbilityCounts {
    std::int64_t firings = 0;
    std::int64_t games = 0; ///< in which it fired
    std::int64_t damage = 0;

    AbilityCounts& operator+=(const AbilityCounts& other);
    bool operator==(const AbilityCounts&) const = default;
};

/// Health that was lost, without excess.
struct DamageCounts {
    std::int64_t dealt = 0;
    std::int64_t taken = 0;

    DamageCounts& operator+=(const DamageCounts& other);
    bool operator==(const DamageCounts&) const = default;
};

struct WaveCounts {
    std::int64_t games = 0; ///< in which it came
    std::int64_t figures = 0;

    WaveCounts& operator+=(const WaveCounts& other);
    bool operator==(const WaveCounts&) const = default;
};

/// Summed over the games at whose end it stood.
struct HealthLeft {
    std::int64_t games = 0;
    std::int64_t health = 0;
    std::int64_t fullHealth = 0;

    HealthLeft& operator+=(const HealthLeft& other);
    bool operator==(const HealthLeft&) const = default;
};

/// One round under rules with waves, summed over the games that came to it.
struct RoundCounts {
    std::int64_t games = 0;
    std::int64_t lost = 0; ///< to the wild side, in this round
    // Of the wild units, as the players begin.
    std::int64_t wildFigures = 0;
    std::int64_t wildHealth = 0;
    std::int64_t healthLost = 0; ///< by the players' units, to the wild side and the map

    RoundCounts& operator+=(const RoundCounts& other);
    bool operator==(const RoundCounts&) const = default;
};

/// What the units of some games did and suffered. Cards and pieces go by their places in the scenario, abilities and
/// counters by theirs in abilitiesIn() and countersIn(), and a wave is all that comes in one round.
struct Ledger {
    using Pair = std::pair<int, int>;
    static constexpr int nobody = -1;
    static constexpr int mostCounted = 500'000'000;
    static constexpr int mostRounds = 1000;

    std::map<int, AbilityCounts> abilities; ///< of those that did anything
    std::map<Pair, DamageCounts> damage;    ///< by seat and card. What no unit dealt is the wild seat's and nobody's
    std::map<int, Histogram> counters;      ///< the game's own, at the end of each game
    std::map<int, WaveCounts> waves;
    std::map<Pair, std::int64_t> countedByWave; ///< by counter and wave
    std::map<Pair, HealthLeft> survivors;       ///< by piece and card
    std::vector<RoundCounts> rounds;            ///< from round 1, and at most mostRounds
    std::map<Pair, std::int64_t> triggered;     ///< by trigger and round: the games in which it fired then
    std::map<Pair, std::int64_t> bred;          ///< by piece and round: the games in which it bred then

    Ledger& operator+=(const Ledger& other);
    bool operator==(const Ledger&) const = default;
};

} // namespace hexwright::balance
