#pragma once

#include "balance/batch.h"

namespace hexwright::balance {

/// Like wins, but from games that end once a side leads clearly, and are then shared out by the sides' prospects.
/// With many sides that tells several times as much for the work.
struct Standings {
    std::map<int, std::int64_t> credit; ///< by team; a game gives out `wholeCredit`, or nothing if nobody wins
    std::int64_t rounds = 0;

    static constexpr std::int64_t wholeCredit = 1000;
};

/// A game ends when the square of a side's prospects reaches `lead` per cent of an equal share. Throws Cancelled, and
/// the Error of the first game that runs away.
Standings playStandings(const Scenario& map, std::uint64_t seed, std::int64_t games, int lead, int threads,
                        const Progress& progress);

} // namespace hexwright::balance
