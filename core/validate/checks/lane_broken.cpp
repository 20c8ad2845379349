#include "base/error.h"
#include "edit/scenario_edits.h"
#include "grid/footprints.h"
#include "measure/connections.h"
#include "validate/checks.h"

namespace hexwright::checks {
namespace {

void rerouteLane(const ScenarioBody& scenario, Lane& lane)
{
    std::erase_if(lane.hexes, [&](Cell cell) { return !scenario.hasGround(cell); });
    const WalkMap map(scenario);
    const auto bridges = bridgesBetween(scenario.grid, regionsOf(scenario.grid, lane.hexes), map.box(),
                                        [&](Cell cell) { return map.isOpen(cell); });
    if (!bridges)
        throw Error(Message::tr("no walk joins the pieces of the lane “%1”; join the map first").arg(lane.name));
    lane.hexes.insert(lane.hexes.end(), bridges->begin(), bridges->end());
    lane.hexes = sortedCells(std::move(lane.hexes));
    lane.waypoints.clear(); // they describe its old course
}

} // namespace

void laneBroken(const Scenario& scenario, const Report& report)
{
    for (int index = 0; index < std::ssize(scenario.lanes); ++index) {
        const Lane& lane = scenario.lanes[index];
        std::vector<Cell> blocked;
        std::ranges::copy_if(lane.hexes, std::back_inserter(blocked),
                             [&](Cell cell) { return !scenario.hasGround(cell); });
        std::optional<Patch> fix;
        if (blocked.size() < lane.hexes.size())
            fix = changeScenario(scenario.name, Message::tr("Lead the lane over open ground"),
                                 [index](ProjectScenario& edited) { rerouteLane(edited, edited.lanes.at(index)); });

        if (!blocked.empty()) {
            Message wording = scenario.tiles.contains(blocked.front())
                                  ? Message::tr("the lane “%1” runs into a wall at %2")
                                  : Message::tr("the lane “%1” runs off the map at %2");
            report(std::move(wording).arg(lane.name).arg(cellText(blocked.front())), blocked, std::move(fix))
                .isAbout({"blocked", lane.name});
        } else if (const auto pieces = regionsOf(scenario.grid, lane.hexes); pieces.size() > 1) {
            report(Message::tr("the lane “%1” is in %2 pieces").arg(lane.name).arg(std::ssize(pieces)), lane.hexes,
                   std::move(fix))
                .isAbout({"pieces", lane.name}, {static_cast<int>(pieces.size())});
        }
    }
}

} // namespace hexwright::checks
