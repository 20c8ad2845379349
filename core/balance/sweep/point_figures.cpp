#include "balance/sweep/point_figures.h"

#include "balance/statistics.h"

#include <cmath>

namespace hexwright::balance {
namespace {

MapSum totalOf(std::span<const MapSum> maps)
{
    MapSum total;
    for (const MapSum& map : maps) {
        total.sum += map.sum;
        total.games += map.games;
    }
    return total;
}

/// Half the 95% interval of the mean a game, if each map is one draw. 0 for one map.
double reachOverMaps(std::span<const MapSum> maps)
{
    if (maps.size() < 2)
        return 0;
    const MapSum total = totalOf(maps);
    const double mean = static_cast<double>(total.sum) / static_cast<double>(total.games);
    double squares = 0;
    for (const MapSum& map : maps) {
        const double off = static_cast<double>(map.sum) - mean * static_cast<double>(map.games);
        squares += off * off;
    }
    const auto count = static_cast<double>(maps.size());
    return t95(std::ssize(maps) - 1) * std::sqrt(squares * count / (count - 1)) / static_cast<double>(total.games);
}

Estimate widened(const Estimate& figure, double reach, double lowest, double highest)
{
    return {figure.value, std::max(std::min(figure.low, figure.value - reach), lowest),
            std::min(std::max(figure.high, figure.value + reach), highest)};
}

Estimate gapOverMaps(const SweepPoint& point)
{
    const std::vector<TeamWins> teams = teamWinsOf(point.tally, point.seats);
    if (teams.size() < 2)
        return {};
    const auto ends = std::ranges::minmax(teams, {}, &TeamWins::wins);
    const double reach = reachOverMaps(
        sumsByMap(point, [&](const GamesOnMap& map) { return map.wins[ends.max.index] - map.wins[ends.min.index]; }));
    const auto count = static_cast<int>(teams.size());
    return widened(gapOf(point.tally, point.seats), reach * zForTests(count * (count - 1) / 2) / z95, 0, 1);
}

/// Where the number of seats varies, a seat's own target holds only at the points where it plays.
Targets targetsAt(const SweepResult& result, std::size_t point)
{
    Targets targets = result.scenario->targets;
    if (!result.plan.batch.lineup.rotateHeroes)
        targets.heroWinRate.reset();
    if (result.plan.valueAt(point, AxisKind::Seats)) {
        const auto playsAt = [](const SweepPoint& where, int seat) {
            return std::ranges::count(where.seats, seat, &SeatTeam::seat) > 0;
        };
        std::erase_if(targets.seatWinRates, [&](const auto& target) {
            return !playsAt(result.points[point], target.first) &&
                   std::ranges::any_of(result.points,
                                       [&](const SweepPoint& other) { return playsAt(other, target.first); });
        });
    }
    return targets;
}

} // namespace

std::vector<MapSum> sumsByMap(const SweepPoint& point, const std::function<std::int64_t(const GamesOnMap&)>& sumOf)
{
    std::vector<MapSum> sums;
    for (const auto& [map, play] : point.maps) {
        if (play.games > 0)
            sums.push_back({sumOf(play), play.games});
    }
    return sums;
}

Estimate rateOverMaps(std::span<const MapSum> maps)
{
    const MapSum total = totalOf(maps);
    const Estimate plain = rateOf(total.sum, total.games);
    if (total.sum == 0 || total.sum == total.games)
        return plain;
    // Wilson's interval with a larger z is that of fewer games: as many as these are worth (Korn and Graubard).
    const double error = std::sqrt(plain.value * (1 - plain.value) / static_cast<double>(total.games));
    return rateOf(total.sum, total.games, std::max(z95, reachOverMaps(maps) / error));
}

PointFigures figuresOf(const SweepPoint& point, const Targets& targets, const std::optional<Pace>& pace)
{
    PointFigures figures{.gap = gapOverMaps(point),
                         .noWinner = rateOverMaps(sumsByMap(point, &GamesOnMap::noWinner)),
                         .rounds =
                             widened(point.tally.rounds.mean(), reachOverMaps(sumsByMap(point, &GamesOnMap::rounds)), 0,
                                     std::numeric_limits<double>::max())};
    for (std::size_t seat = 0; seat < point.seats.size(); ++seat)
        figures.winRates.push_back(
            rateOverMaps(sumsByMap(point, [&](const GamesOnMap& map) { return map.wins[seat]; })));
    if (pace)
        figures.minutes = pace->minutesFor(figures.rounds);

    for (Judgement judgement : judge(targets, point.tally, point.seats, pace)) {
        const auto seat = std::ranges::find(point.seats, judgement.seat, &SeatTeam::seat);
        if (judgement.goal == TargetKind::WinRate && seat == point.seats.end()) {
            figures.judgements.push_back(judgement);
            continue;
        }
        switch (judgement.goal) {
        case TargetKind::WinRate: judgement.figure = figures.winRates[seat - point.seats.begin()].times(100); break;
        case TargetKind::Gap: judgement.figure = figures.gap.times(100); break;
        case TargetKind::Rounds: judgement.figure = figures.rounds; break;
        case TargetKind::Minutes: judgement.figure = figures.minutes; break;
        case TargetKind::NoWinner: judgement.figure = figures.noWinner.times(100); break;
        case TargetKind::BestHero:
        case TargetKind::WorstHero: break;
        }
        figures.judgements.push_back(judgement);
    }
    return figures;
}

std::optional<Estimate> rateOfSeat(const SweepPoint& point, const PointFigures& figures, int seat)
{
    const auto found = std::ranges::find(point.seats, seat, &SeatTeam::seat);
    return found == point.seats.end() ? std::nullopt : std::optional(figures.winRates[found - point.seats.begin()]);
}

SweepFigures figuresOf(const SweepResult& result, const std::optional<Pace>& pace)
{
    SweepFigures figures(result.points.size());
    for (std::size_t point = 0; point < figures.size(); ++point) {
        if (result.points[point].tally.games > 0)
            figures[point] = figuresOf(result.points[point], targetsAt(result, point), pace);
    }
    return figures;
}

PointVerdict verdictOfPoint(std::span<const Judgement> judgements)
{
    if (std::ranges::any_of(judgements, [](const Judgement& each) { return each.missed() && !each.withinNoise(); }))
        return PointVerdict::Missed;
    if (anyMissed(judgements))
        return PointVerdict::MissedInNoise;
    if (judgements.empty() || std::ranges::any_of(judgements, [](const Judgement& each) { return !each.figure; }))
        return PointVerdict::Unjudged;
    return std::ranges::any_of(judgements, &Judgement::withinNoise) ? PointVerdict::MetInNoise : PointVerdict::Met;
}

} // namespace hexwright::balance
