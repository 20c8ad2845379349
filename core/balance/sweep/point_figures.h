#pragma once

#include "balance/judging.h"
#include "balance/sweep/sweep.h"

namespace hexwright::balance {

/// What the games on one map add up to.
struct MapSum {
    std::int64_t sum = 0;
    std::int64_t games = 0;
};

/// For each map that has games.
std::vector<MapSum> sumsByMap(const SweepPoint& point, const std::function<std::int64_t(const GamesOnMap&)>& sumOf);

/// The rate over all maps. They are a sample of what the generator makes, so its interval widens as they differ.
Estimate rateOverMaps(std::span<const MapSum> maps);

/// A point's figures, with intervals that allow for the variation between its maps.
struct PointFigures {
    std::vector<Estimate> winRates; ///< by seat
    Estimate gap;                   ///< as a share
    Estimate noWinner;
    Estimate rounds;
    std::optional<Estimate> minutes;
    std::vector<Judgement> judgements; ///< without those for seats that the point lacks
};

/// The point has games.
PointFigures figuresOf(const SweepPoint& point, const Targets& targets, const std::optional<Pace>& pace);

/// Nothing if the point has no such seat.
std::optional<Estimate> rateOfSeat(const SweepPoint& point, const PointFigures& figures, int seat);

/// For each point; nothing for one without games.
using SweepFigures = std::vector<std::optional<PointFigures>>;
SweepFigures figuresOf(const SweepResult& result, const std::optional<Pace>& pace);

/// How a point stands to all its targets together. Unjudged: none is missed, but there is none, or one
/// cannot be judged.
enum class PointVerdict { Met, MetInNoise, MissedInNoise, Missed, Unjudged };

constexpr auto namesOf(PointVerdict /*tag*/)
{
    return std::to_array<std::string_view>({"met", "metWithinNoise", "missedWithinNoise", "missed", "notJudged"});
}

PointVerdict verdictOfPoint(std::span<const Judgement> judgements);

} // namespace hexwright::balance
