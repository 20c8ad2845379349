#pragma once

#include "balance/pace.h"
#include "balance/result.h"
#include "view/report.h"

namespace hexwright::balance {

struct TeamWins {
    std::vector<int> seats;
    std::size_t index = 0; ///< of its first seat, in lists by seat
    std::int64_t wins = 0;
};

/// In the order of their first seats.
std::vector<TeamWins> teamWinsOf(const Tally& tally, std::span<const SeatTeam> seats);

/// "52%, 48%" or, of many teams, "9% to 16%".
Message winRatesText(const Tally& tally, std::span<const SeatTeam> seats);

/// One team's win rate less another's, as one of so many tests that are to hold together.
Estimate leadOf(const Tally& tally, std::int64_t wins, std::int64_t rivalWins, int tests);

/// The best team's win rate less the worst's. Its interval allows for the number of pairs that could have been these,
/// in so many tallies.
Estimate gapOf(const Tally& tally, std::span<const SeatTeam> seats, int tallies = 1);

enum class TargetKind { WinRate, Gap, Rounds, Minutes, NoWinner, BestHero, WorstHero };

constexpr auto namesOf(TargetKind /*tag*/)
{
    return std::to_array<std::string_view>(
        {"winRate", "gap", "rounds", "minutes", "noWinner", "bestHero", "worstHero"});
}

/// How one target came out.
struct Judgement {
    TargetKind goal = TargetKind::WinRate;
    int seat = 0; ///< of a win rate
    Band band;
    std::optional<Estimate>
        figure; ///< in the band's unit; nothing for minutes without a pace, or a seat without a start
    bool borrowedPace = false;
    std::optional<Skill> skill; ///< whose rounds the minutes are of, if people play like one
    std::string hero;           ///< the best or the worst, if they took turns
    bool isTime = false;        ///< its rounds are seconds

    /// How far the figure lies outside the band.
    [[nodiscard]] double miss() const;
    /// A seat that does not play misses its target.
    [[nodiscard]] bool missed() const { return miss() > 0 || (goal == TargetKind::WinRate && !figure); }
    /// The interval crosses an end of the band, so more games could turn it.
    [[nodiscard]] bool withinNoise() const;

    /// "Win rate of seat 1"
    [[nodiscard]] Message title() const;
    /// "45% to 55%"
    [[nodiscard]] Message bandText() const;
    [[nodiscard]] Message figureText() const;
    /// "Missed, but inside the noise"
    [[nodiscard]] Statement verdict() const;
};

std::vector<Judgement> judge(const Targets& targets, const Tally& tally, std::span<const SeatTeam> seats,
                             const std::optional<Pace>& pace = {});

inline bool anyMissed(std::span<const Judgement> judgements)
{
    return std::ranges::any_of(judgements, &Judgement::missed);
}

/// The one that stands for all: a clear miss, else any miss, else one in doubt. There is at least one.
const Judgement& worstOf(std::span<const Judgement> judgements);

/// A row for each.
ReportSection targetsSection(std::span<const Judgement> judgements);
/// The same, which says who played.
ReportSection targetsSection(std::span<const Judgement> judgements, const Lineup& lineup);

} // namespace hexwright::balance
