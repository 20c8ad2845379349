#include "base/error.h"
#include "edit/flood.h"
#include "edit/tile_edits.h"
#include "grid/footprints.h"
#include "measure/connections.h"
#include "validate/checks.h"

namespace hexwright::checks {
namespace {

void joinMapParts(Project& project, const std::string& name)
{
    const ScenarioBody& scenario = project.editScenario(name);
    std::vector<Cell> spawners;
    for (const Piece& piece : scenario.pieces) {
        if (isSpawner(piece.kind))
            spawners.push_back(piece.at);
    }
    std::ranges::sort(spawners);
    const WalkMap map(scenario);
    const std::vector<CellRegion> regions = regionsOf(map);
    const auto isFree = [&](Cell cell) { return !std::ranges::binary_search(spawners, cell); };
    const CellBox onScreen = screenBox(scenario.grid, scenario.tiles);
    auto bridges = bridgesBetween(scenario.grid, regions, map.box(), [&](Cell cell) {
        return onScreen.contains(screenCell(scenario.grid, cell)) && isFree(cell);
    });
    // The map grows only if there is no other way round a spawner.
    if (!bridges)
        bridges =
            bridgesBetween(scenario.grid, regions, {map.box().min - Cell{1, 1}, map.box().max + Cell{1, 1}}, isFree);
    if (!bridges)
        throw Error(Message::tr("spawners shut in a part of the map; move one of them"));
    paintTiles(name, *bridges, {.type = plainType}).change(project);
}

} // namespace

void mapDisconnected(const Scenario& scenario, const Report& report)
{
    const std::vector<CellRegion> regions = regionsOf(WalkMap(scenario));
    if (regions.size() < 2)
        return;
    std::vector<Cell> cutOff;
    for (const CellRegion& region : std::span(regions).subspan(1))
        cutOff.insert(cutOff.end(), region.begin(), region.end());
    report(Message::tr("the map falls into %1 parts: no walk leads from the largest to %2")
               .arg(std::ssize(regions))
               .arg(cellText(cutOff.front())),
           sortedCells(cutOff),
           Patch{Message::tr("Join the parts with generic tiles"),
                 [name = scenario.name](Project& project) { joinMapParts(project, name); }})
        .isAbout({"parts"}, {static_cast<int>(regions.size())});
}

} // namespace hexwright::checks
