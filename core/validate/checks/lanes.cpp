#include "base/error.h"
#include "edit/scenario_edits.h"
#include "grid/footprints.h"
#include "measure/connections.h"
#include "validate/checks.h"
#include "validate/fixes.h"
#include "validate/thresholds.h"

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

/// The hexes that a vertical and a horizontal lane share, by their indexes. Lanes that never meet are never compared.
std::map<std::pair<int, int>, std::vector<Cell>> crossingsByLanes(const Scenario& scenario)
{
    using LaneHex = std::pair<Cell, int>;
    std::vector<LaneHex> vertical;
    std::vector<LaneHex> horizontal;
    for (int index = 0; index < std::ssize(scenario.lanes); ++index) {
        const Lane& lane = scenario.lanes[index];
        for (const Cell cell : sortedCells(lane.hexes))
            (lane.axis == LaneAxis::Vertical ? vertical : horizontal).emplace_back(cell, index);
    }
    std::ranges::sort(horizontal);
    std::map<std::pair<int, int>, std::vector<Cell>> crossings;
    for (const auto& [cell, lane] : vertical) {
        for (auto other = std::ranges::lower_bound(horizontal, LaneHex(cell, 0));
             other != horizontal.end() && other->first == cell; ++other)
            crossings[{lane, other->second}].push_back(cell);
    }
    return crossings;
}

/// The starts and their rings, sorted.
std::vector<Cell> cellsKeptFromNexus(const Scenario& scenario)
{
    std::vector<Cell> cells;
    for (const Piece& piece : scenario.piecesOf(PieceKind::Start)) {
        cells.push_back(piece.at);
        for (const Cell step : directions(scenario.grid))
            cells.push_back(piece.at + step);
    }
    return sortedCells(std::move(cells));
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

void laneNexusMissing(const Scenario& scenario, const Report& report)
{
    const std::vector<Cell> reserved = cellsKeptFromNexus(scenario);
    const auto isNexus = [&](Cell cell) { return scenario.behaviourAt(cell).objective; };
    for (const auto& [lanes, hexes] : crossingsByLanes(scenario)) {
        if (std::ranges::any_of(hexes, isNexus))
            continue;
        std::vector<Cell> sites;
        std::ranges::copy_if(hexes, std::back_inserter(sites), [&](Cell cell) {
            return scenario.hasGround(cell) && !std::ranges::binary_search(reserved, cell);
        });
        std::optional<Patch> fix;
        if (!sites.empty())
            fix = layTiles(scenario, Message::tr("Put a nexus on the crossing"), {sites[sites.size() / 2]},
                           typeIndexOf(Terrain::Nexus));
        report(Message::tr("the lanes “%1” and “%2” cross at %3 without a nexus")
                   .arg(scenario.lanes[lanes.first].name)
                   .arg(scenario.lanes[lanes.second].name)
                   .arg(cellText(hexes[hexes.size() / 2])),
               hexes, std::move(fix))
            .isAbout({scenario.lanes[lanes.first].name, scenario.lanes[lanes.second].name});
    }
}

} // namespace hexwright::checks
