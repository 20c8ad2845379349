#include "validate/checks.h"
#include "validate/thresholds.h"

namespace hexwright::checks {

void laneCount(const Scenario& scenario, const Report& report)
{
    const int lanesEachWay = thresholdsOf(scenario).lanesEachWay;
    const auto vertical = std::ranges::count(scenario.lanes, LaneAxis::Vertical, &Lane::axis);
    const auto horizontal = std::ssize(scenario.lanes) - vertical;
    if (scenario.lanes.empty() || (vertical == lanesEachWay && horizontal == lanesEachWay))
        return;
    std::vector<Cell> oneOfEach;
    for (const Lane& lane : scenario.lanes) {
        if (!lane.hexes.empty())
            oneOfEach.push_back(lane.hexes[lane.hexes.size() / 2]);
    }
    report(Message::tr("the map should have %1 lanes each way, and has %2 vertical and %3 horizontal")
               .arg(lanesEachWay)
               .arg(vertical)
               .arg(horizontal),
           std::move(oneOfEach))
        .isAbout({"lanes"}, {std::abs(static_cast<int>(vertical) - lanesEachWay),
                             std::abs(static_cast<int>(horizontal) - lanesEachWay)});
}

} // namespace hexwright::checks
