#include "measure/advantages.h"
#include "validate/checks.h"
#include "validate/thresholds.h"
#include "validate/unfairness.h"

#include <limits>
#include <numeric>

namespace hexwright::checks {
namespace {

/// Takes the farther seat and its walk, and then the nearer seat and its walk.
Message unevenWalks(Landmark landmark)
{
    switch (landmark) {
    case Landmark::Enemy: return Message::tr("the walk to the nearest enemy is %2 for seat %1, but %4 for seat %3");
    case Landmark::Synthesizer:
        return Message::tr("the walk to the nearest synthesizer is %2 for seat %1, but %4 for seat %3");
    case Landmark::Breeder: return Message::tr("the walk to the nearest breeder is %2 for seat %1, but %4 for seat %3");
    case Landmark::Nexus: return Message::tr("the walk to the nearest nexus is %2 for seat %1, but %4 for seat %3");
    }
    return {};
}

/// Takes the seat that cannot get there, and one that can.
Message barredWalk(Landmark landmark)
{
    switch (landmark) {
    case Landmark::Enemy: return Message::tr("seat %1 cannot walk to any enemy, but seat %2 can");
    case Landmark::Synthesizer: return Message::tr("seat %1 cannot walk to any synthesizer, but seat %2 can");
    case Landmark::Breeder: return Message::tr("seat %1 cannot walk to any breeder, but seat %2 can");
    case Landmark::Nexus: return Message::tr("seat %1 cannot walk to any nexus, but seat %2 can");
    }
    return {};
}

/// Takes the weaker seat, and then the stronger.
Message lackOf(Advantage advantage)
{
    switch (advantage) {
    case Advantage::Land:
        return Message::tr(
            "seat %1 will probably win less often than seat %2, as it has less cheap land round its base");
    case Advantage::Nexuses:
        return Message::tr(
            "seat %1 will probably win less often than seat %2, as nexuses cost it more to reach and take");
    case Advantage::Safety:
        return Message::tr(
            "seat %1 will probably win less often than seat %2, as it is a near target for more enemies");
    }
    return {};
}

/// Each team's advantages, weighed as games have shown. Under rules without weights it knows of no team.
class Prospects {
public:
    Prospects(const Scenario& scenario, std::span<const SeatStanding> seats)
    {
        if (const SeatWeights* weights = scenario.rules->seatWeights) {
            m_teams = measureAdvantages(scenario, seats, weights->pricesIn(scenario.options));
            m_fit = m_teams.size() == 2 ? weights->ofTwoTeams : weights->ofMoreTeams;
        }
    }

    /// Whether a seat that is worse off in one plain figure has the better prospects all the same.
    [[nodiscard]] bool makesUpFor(const SeatStanding& behind, const SeatStanding& ahead) const
    {
        const auto teamOf = [&](const SeatStanding& seat) {
            return std::ranges::find(m_teams, seat.team, [](const auto& team) { return team.seats[0].team; });
        };
        return !m_teams.empty() && sumOf(*teamOf(behind)) > sumOf(*teamOf(ahead));
    }

    void reportLead(const Thresholds& thresholds, const Report& report) const
    {
        if (m_teams.empty())
            return;
        const auto ends = std::ranges::minmax(m_teams, {}, [this](const TeamAdvantages& team) { return sumOf(team); });
        const std::int64_t lead = sumOf(ends.max) - sumOf(ends.min);
        if (lead * Thresholds().unfairPercent <= std::int64_t{m_fit.unfairLead} * thresholds.unfairPercent)
            return;
        const Advantage cause =
            std::ranges::max({Advantage::Land, Advantage::Nexuses, Advantage::Safety}, {},
                             [&](Advantage each) { return worthOf(ends.max, each) - worthOf(ends.min, each); });
        const SeatStanding& weaker = ends.min.seats[0];
        const SeatStanding& stronger = ends.max.seats[0];
        std::vector<Cell> at{weaker.start, stronger.start};
        if (cause == Advantage::Nexuses && ends.max.cheapestNexus)
            at.push_back(*ends.max.cheapestNexus);
        const auto extent = static_cast<int>(std::min<std::int64_t>(lead / 100, std::numeric_limits<int>::max()));
        report(lackOf(cause).arg(weaker.seat).arg(stronger.seat), std::move(at))
            .isAbout({std::string(nameOf(cause)), std::to_string(weaker.seat)}, {extent});
    }

private:
    [[nodiscard]] std::int64_t worthOf(const TeamAdvantages& team, Advantage advantage) const
    {
        return std::int64_t{team.figures[static_cast<int>(advantage)]} * m_fit.weights[static_cast<int>(advantage)];
    }
    [[nodiscard]] std::int64_t sumOf(const TeamAdvantages& team) const
    {
        return std::inner_product(team.figures.begin(), team.figures.end(), m_fit.weights.begin(), std::int64_t{0},
                                  std::plus(), std::multiplies<std::int64_t>());
    }

    std::vector<TeamAdvantages> m_teams;
    SeatWeights::Fit m_fit;
};

void compareWalks(const std::vector<SeatStanding>& seats, Landmark landmark, const Thresholds& thresholds,
                  const Prospects& prospects, const Report& report)
{
    const auto [nearest, farthest] = std::ranges::minmax_element(seats, {}, [&](const SeatStanding& seat) {
        return seat.walkTo(landmark).value_or(std::numeric_limits<int>::max());
    });
    const std::optional<int> shortest = nearest->walkTo(landmark);
    const std::optional<int> longest = farthest->walkTo(landmark);
    const std::string goal(nameOf(landmark));
    if (shortest && !longest) {
        const auto barred =
            std::ranges::count_if(seats, [&](const SeatStanding& seat) { return !seat.walkTo(landmark); });
        report(barredWalk(landmark).arg(farthest->seat).arg(nearest->seat), {farthest->start, nearest->start})
            .isAbout({goal, "barred"}, {static_cast<int>(barred)});
    } else if (shortest && thresholds.walksDifferMuch(*shortest, *longest) &&
               !prospects.makesUpFor(*farthest, *nearest)) {
        report(unevenWalks(landmark).arg(farthest->seat).arg(*longest).arg(nearest->seat).arg(*shortest),
               {farthest->start, nearest->start})
            .isAbout({goal, std::to_string(farthest->seat)}, extentOfGap(*longest, *shortest));
    }
}

} // namespace

void seatUnfair(const Scenario& scenario, const Report& report)
{
    const std::vector<SeatStanding> seats = measureFairness(scenario).seats;
    // Allies gain nothing on each other.
    if (std::ranges::all_of(seats, [&](const SeatStanding& seat) { return seat.team == seats.front().team; }))
        return;
    const Thresholds thresholds = thresholdsOf(scenario);
    const Prospects prospects(scenario, seats);
    prospects.reportLead(thresholds, report);
    for (const Landmark landmark : {Landmark::Enemy, Landmark::Synthesizer, Landmark::Breeder, Landmark::Nexus})
        compareWalks(seats, landmark, thresholds, prospects, report);
    const auto [poorest, richest] = std::ranges::minmax_element(seats, {}, &SeatStanding::tiles);
    if (thresholds.tilesDifferMuch(poorest->tiles, richest->tiles) && !prospects.makesUpFor(*poorest, *richest)) {
        report(Message::tr("%1 tiles are nearest to seat %2, but only %3 to seat %4")
                   .arg(richest->tiles)
                   .arg(richest->seat)
                   .arg(poorest->tiles)
                   .arg(poorest->seat),
               {poorest->start, richest->start})
            .isAbout({"tiles", std::to_string(poorest->seat)}, extentOfGap(richest->tiles, poorest->tiles));
    }
}

} // namespace hexwright::checks
