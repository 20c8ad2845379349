#include "edit/lane_edits.h"

#include "base/error.h"
#include "edit/copies.h"
#include "edit/lane_branches.h"
#include "edit/lane_taking.h"
#include "edit/tile_edits.h"

#include <utility>

namespace hexwright {
namespace {

Lane laidLane(const ScenarioBody& scenario, const Lane& drawn, const Isometry& way)
{
    Lane lane = transformed(drawn, way, scenario.tiling());
    std::erase_if(lane.hexes, [&](Cell cell) { return whyNoGround(scenario, cell).has_value(); });
    lane.hexes = sortedCells(std::move(lane.hexes));
    if (!lane.hexes.empty())
        lane.axis = longerAxis(scenario.tiling(), lane.hexes);
    return lane;
}

std::vector<Cell> cellsOfCourse(GridKind grid, const Lane& lane)
{
    const LaneCourse course(grid, lane, Symmetry(grid));
    return strokeCells(grid, course.waypoints(), course.width());
}

/// Returns the lanes that are left without a course of their own, last first.
std::set<int, std::greater<>> layLanes(ScenarioBody& scenario, int index, const Lane& drawn, const Symmetry& symmetry)
{
    std::vector<Lane>& lanes = scenario.lanes;
    const std::vector<Lane> before = lanes;
    const bool isNew = index == std::ssize(lanes);
    const std::vector<Cell> oldCourse = isNew ? std::vector<Cell>() : cellsOfCourse(scenario.grid, before.at(index));
    std::set<int> claimed;
    std::set<int> laid;
    std::set<int, std::greater<>> spare;
    for (const Isometry& way : symmetry.copies()) {
        const bool original = &way == symmetry.copies().data();
        std::optional<int> twin;
        if (!isNew)
            twin = original ? index : twinOf(before, before.at(index), way, claimed);
        if (twin)
            claimed.insert(*twin);
        else if (!isNew && !twinOf(before, before[index], way))
            continue; // it was not symmetric this way before
        Lane branched = drawn;
        if (!isNew) {
            branched.hexes = withBranches(twin ? transformed(before[*twin].hexes, way.inverse()) : before[index].hexes,
                                          oldCourse, drawn.hexes, symmetry, scenario.grid);
        }
        Lane image = laidLane(scenario, branched, way);
        const auto same = std::ranges::find_if(laid, [&](int earlier) { return sameCourse(lanes[earlier], image); });
        if (same != laid.end()) {
            // A line between two rows of hexes takes one of them, and its copy the other.
            std::ranges::copy(lanes[*same].hexes, std::back_inserter(image.hexes));
            lanes[*same].hexes = sortedCells(std::move(image.hexes));
        } else if (!image.hexes.empty() && twin) {
            image.name = lanes[*twin].name;
            image.unknown = lanes[*twin].unknown;
            lanes[*twin] = std::move(image);
            laid.insert(*twin);
        } else if (!image.hexes.empty()) {
            laid.insert(addCopy(lanes, std::move(image)));
        }
    }
    std::ranges::set_difference(claimed, laid, std::inserter(spare, spare.end()));
    return spare;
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

std::map<int, std::vector<Cell>> crossingsOf(const ScenarioBody& scenario, int lane)
{
    const std::vector<Cell> own = sortedCells(scenario.lanes.at(lane).hexes);
    std::map<int, std::vector<Cell>> crossings;
    for (int other = 0; other < std::ssize(scenario.lanes); ++other) {
        std::vector<Cell> shared;
        std::ranges::set_intersection(own, sortedCells(scenario.lanes[other].hexes), std::back_inserter(shared));
        if (other != lane && !shared.empty())
            crossings[other] = std::move(shared);
    }
    return crossings;
}

Patch shapeLane(std::string scenario, int lane, LaneCourse course, std::string stem, Symmetry symmetry)
{
    return {Message::tr("Draw a lane"), [scenario = std::move(scenario), lane, course = std::move(course),
                                         stem = std::move(stem), symmetry = std::move(symmetry)](Project& project) {
                ProjectScenario& edited = project.editScenario(scenario);
                const Lane old = lane < std::ssize(edited.lanes) ? edited.lanes[lane] : Lane{.name = stem};
                for (const Cell cell : course.waypoints()) {
                    const auto cause = whyNoGround(edited, cell);
                    if (cause && std::ranges::count(old.waypoints, cell) + std::ranges::count(old.hexes, cell) == 0)
                        throw Error(*cause);
                }
                const Lane drawn{.name = old.name,
                                 .hexes = strokeCells(edited.grid, course.waypoints(), course.width()),
                                 .waypoints = course.waypoints(),
                                 .width = course.width()};
                const LaneTaking taking(edited);
                const auto spares = layLanes(edited, lane, drawn, symmetry);
                // Before they go, so that what walked a twin that has become one with the lane can take that.
                for (const int spare : spares)
                    edited.lanes[spare].hexes.clear();
                taking.finish(edited);
                for (const int spare : spares)
                    deleteLane(scenario, spare).change(project);
            }};
}

Patch widenLanes(std::string scenario, std::vector<int> lanes, int width)
{
    return {Message::tr("Change a lane's width"),
            [scenario = std::move(scenario), lanes = std::move(lanes), width](Project& project) {
                // From the last, since one that has no ground left is deleted.
                for (const int lane : std::vector(lanes.rbegin(), lanes.rend())) {
                    const ProjectScenario& edited = project.editScenario(scenario);
                    const Symmetry none(edited.grid);
                    LaneCourse course(edited.grid, edited.lanes[lane], none);
                    course.setWidth(width);
                    shapeLane(scenario, lane, course, {}, none).change(project);
                }
            }};
}

Patch eraseLaneCells(std::string scenario, const std::vector<Cell>& cells)
{
    return {
        Message::tr("Erase lanes"), [scenario = std::move(scenario), erased = sortedCells(cells)](Project& project) {
            for (auto lane = std::ssize(project.editScenario(scenario).lanes) - 1; lane >= 0; --lane) {
                Lane& cut = project.editScenario(scenario).lanes[lane];
                if (std::erase_if(cut.hexes, [&](Cell cell) { return std::ranges::binary_search(erased, cell); }) == 0)
                    continue;
                cut.waypoints.clear();
                if (cut.hexes.empty())
                    deleteLane(scenario, static_cast<int>(lane)).change(project);
            }
        }};
}

Patch renameLane(std::string scenario, int lane, std::string name)
{
    return {Message::tr("Rename a lane"),
            [scenario = std::move(scenario), lane, name = std::move(name)](Project& project) {
                renameRegion(project, scenario, &ScenarioBody::lanes, lane, ReferenceKind::Lane, name);
            }};
}

Patch deleteLane(std::string scenario, int lane)
{
    return {Message::tr("Delete a lane"), [scenario = std::move(scenario), lane](Project& project) {
                std::vector<Lane>& lanes = project.editScenario(scenario).lanes;
                const std::string name = lanes.at(lane).name;
                lanes.erase(lanes.begin() + lane);
                // A file may hold two of one name. Then references stay with the other.
                if (!namesIn(lanes, &Lane::name).contains(name))
                    followRename(project, scenario, renaming(ReferenceKind::Lane, name, {}));
            }};
}

} // namespace hexwright
