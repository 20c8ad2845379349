#include "grid/footprints.h"
#include "validate/checks.h"
#include "validate/fixes.h"

namespace hexwright::checks {
namespace {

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
