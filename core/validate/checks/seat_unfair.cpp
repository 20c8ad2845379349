#include "measure/fairness.h"
#include "validate/checks.h"
#include "validate/thresholds.h"
#include "validate/unfairness.h"

#include <limits>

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

void compareWalks(const std::vector<SeatStanding>& seats, Landmark landmark, const Thresholds& thresholds,
                  const Report& report)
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
    } else if (shortest && thresholds.walksDifferMuch(*shortest, *longest)) {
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
    for (const Landmark landmark : {Landmark::Enemy, Landmark::Synthesizer, Landmark::Breeder, Landmark::Nexus})
        compareWalks(seats, landmark, thresholds, report);
    const auto [poorest, richest] = std::ranges::minmax_element(seats, {}, &SeatStanding::tiles);
    if (thresholds.tilesDifferMuch(poorest->tiles, richest->tiles)) {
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
