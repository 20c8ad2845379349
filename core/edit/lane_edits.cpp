#include "edit/lane_edits.h"

#include "edit/names.h"
#include "edit/tile_edits.h"
#include "grid/geometry.h"

#include <utility>

namespace hexwright {
namespace {

LaneAxis longerAxis(GridKind grid, std::span<const Cell> cells)
{
    const auto extent = [&](double Point::* axis) {
        const auto along = [&](Cell cell) { return centreOf(grid, cell).*axis; };
        const auto [low, high] = std::ranges::minmax(cells, {}, along);
        return along(high) - along(low);
    };
    return extent(&Point::x) > extent(&Point::y) ? LaneAxis::Horizontal : LaneAxis::Vertical;
}

/// Called once no lane should have the name `from`. A file may hold two of one name; then references stay.
void followLane(Project& project, const std::string& scenario, const std::string& from, const std::string& to)
{
    if (!namesIn(project.editScenario(scenario).lanes, &Lane::name).contains(from))
        followRename(project, scenario, renaming(ReferenceKind::Lane, from, to));
}

} // namespace

std::vector<int> lanesAt(const ScenarioBody& scenario, Cell cell)
{
    std::vector<int> found;
    for (std::size_t i = 0; i < scenario.lanes.size(); ++i) {
        if (std::ranges::count(scenario.lanes[i].hexes, cell) > 0)
            found.push_back(static_cast<int>(i));
    }
    return found;
}

Patch extendLane(std::string scenario, int lane, std::vector<Cell> cells, std::string stem, bool turnAxis)
{
    return {Message::tr("Draw a lane"), [scenario = std::move(scenario), lane, cells = std::move(cells),
                                         stem = std::move(stem), turnAxis](Project& project) {
                ProjectScenario& edited = project.editScenario(scenario);
                if (lane == std::ssize(edited.lanes))
                    edited.lanes.push_back({.name = freeName(namesIn(edited.lanes, &Lane::name), stem)});
                Lane& drawn = edited.lanes.at(lane);
                std::set<Cell> held(drawn.hexes.begin(), drawn.hexes.end());
                for (const Cell cell : cells) {
                    if (!whyNoGround(edited, cell) && held.insert(cell).second)
                        drawn.hexes.push_back(cell);
                }
                if (turnAxis && !drawn.hexes.empty())
                    drawn.axis = longerAxis(edited.grid, drawn.hexes);
            }};
}

Patch eraseLaneCells(std::string scenario, const std::vector<Cell>& cells)
{
    return {Message::tr("Erase lanes"),
            [scenario = std::move(scenario), erased = std::set(cells.begin(), cells.end())](Project& project) {
                for (auto lane = std::ssize(project.editScenario(scenario).lanes) - 1; lane >= 0; --lane) {
                    std::vector<Cell>& hexes = project.editScenario(scenario).lanes[lane].hexes;
                    if (std::erase_if(hexes, [&](Cell cell) { return erased.contains(cell); }) > 0 && hexes.empty())
                        deleteLane(scenario, static_cast<int>(lane)).change(project);
                }
            }};
}

Patch renameLane(std::string scenario, int lane, std::string name)
{
    return {Message::tr("Rename a lane"),
            [scenario = std::move(scenario), lane, name = std::move(name)](Project& project) {
                std::vector<Lane>& lanes = project.editScenario(scenario).lanes;
                if (lanes.at(lane).name == name)
                    return;
                checkNewName(namesIn(lanes, &Lane::name), name);
                followLane(project, scenario, std::exchange(lanes[lane].name, name), name);
            }};
}

Patch deleteLane(std::string scenario, int lane)
{
    return {Message::tr("Delete a lane"), [scenario = std::move(scenario), lane](Project& project) {
                std::vector<Lane>& lanes = project.editScenario(scenario).lanes;
                const std::string name = lanes.at(lane).name;
                lanes.erase(lanes.begin() + lane);
                followLane(project, scenario, name, {});
            }};
}

} // namespace hexwright
