#pragma once

#include "balance/course.h"
#include "balance/ledger.h"
#include "grid/cell.h"

namespace hexwright::balance {

/// Of a bot or a hero that moves through the seats.
struct WinRecord {
    std::int64_t games = 0; ///< in which it had a seat
    std::int64_t wins = 0;

    bool operator==(const WinRecord&) const = default;
};

/// The games of one hero in the first seat against one in the second.
struct PairingRecord {
    std::int64_t games = 0;
    std::array<std::int64_t, 2> wins{};

    PairingRecord& operator+=(const PairingRecord& other);
    bool operator==(const PairingRecord&) const = default;
};

/// What the sides of one hero did.
struct Deeds {
    std::int64_t sides = 0;
    std::map<std::string, std::int64_t> built;  ///< by card
    std::map<std::string, std::int64_t> events; ///< by EventKind::id, of those that reports list

    Deeds& operator+=(const Deeds& other);
    bool operator==(const Deeds&) const = default;
};

/// Who was ahead at the end of one round, in the games that went on from there.
struct Lead {
    std::int64_t games = 0;
    std::vector<std::int64_t> seats;

    bool operator==(const Lead&) const = default;
};

struct CellCounts {
    std::int64_t deaths = 0;
    std::int64_t traffic = 0; ///< how often something entered it
    std::int64_t spawns = 0;

    bool operator==(const CellCounts&) const = default;
};

/// What some games came to. It holds only sums of whole numbers, so tallies add up to the same in any order.
/// Lists by seat follow RuleSet::seats().
struct Tally {
    static constexpr int mostLeadRounds = 500;

    std::int64_t games = 0;
    std::vector<std::int64_t> wins;
    std::int64_t draws = 0;
    std::int64_t losses = 0; ///< to the wild side
    std::int64_t limits = 0;
    Histogram rounds;
    std::map<int, std::int64_t> firstGameOfLength;
    Histogram firstContact; ///< the round of the first attack between rivals, in the games that had one
    std::map<std::string, std::int64_t, std::less<>> events; ///< by EventKind::id, of those that happened
    std::int64_t actions = 0;                ///< steps, attacks and orders, or the moves of a board game
    std::map<std::string, WinRecord> bots;   ///< if they rotate
    std::map<std::string, WinRecord> heroes; ///< if they rotate; if they are paired, only against others
    std::map<std::pair<std::string, std::string>, PairingRecord> pairings; ///< if they are paired
    std::uint64_t hash = 0; ///< the sum of each game's, which covers its number and its last state

    // Only at TallyDetail::Full.
    std::vector<std::int64_t> cardGames; ///< for each card of the scenario, the games in which it took part
    std::vector<Lead> leads;             ///< from round 1
    std::map<Cell, CellCounts> cells;    ///< where anything happened
    std::map<std::string, Deeds> deeds;  ///< by hero, or "" for none, under rules with kinds of card of their own
    Course course;
    Ledger ledger; ///< also at TallyDetail::Rounds

    bool watched = false; ///< its figures are looked at while it grows, so their intervals are wider

    Tally& operator+=(const Tally& other);
    bool operator==(const Tally&) const = default;

    [[nodiscard]] std::int64_t count(std::string_view event) const;
    /// For intervals of its figures, of which so many are to hold together.
    [[nodiscard]] double z(int tests = 1) const
    {
        if (watched)
            return zForRepeatedLooks(games, tests);
        return tests > 1 ? zForTests(tests) : z95;
    }
    [[nodiscard]] Estimate meanRounds() const { return rounds.mean(z()); }
    [[nodiscard]] Estimate winRate(std::size_t seatIndex) const { return rateOf(wins[seatIndex], games, z()); }
    /// Draws, and games at the limit.
    [[nodiscard]] Estimate noWinner() const { return rateOf(draws + limits, games, z()); }
};

} // namespace hexwright::balance
