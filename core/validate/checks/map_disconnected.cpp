#include "base/error.h"
#include "edit/tile_edits.h"
#include "grid/footprints.h"
#include "validate/checks.h"
#include "validate/connections.h"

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
    // The way round a spawner may lead outside the map.
    const CellBox room{map.box().min - Cell{1, 1}, map.box().max + Cell{1, 1}};
    const auto bridges = bridgesBetween(scenario.grid, regionsOf(map), room,
                                        [&](Cell cell) { return !std::ranges::binary_search(spawners, cell); });
    if (!bridges)
        throw Error(Message::tr("spawners shut in a part of the map; move one of them"));
    paintTiles(name, *bridges, {.type = typeIndexOf(Terrain::Generic)}).change(project);
}

} // namespace

void mapDisconnected(const Scenario& scenario, const Report& report)
{
    const std::vector<Region> regions = regionsOf(WalkMap(scenario));
    if (regions.size() < 2)
        return;
    std::vector<Cell> cutOff;
    for (const Region& region : std::span(regions).subspan(1))
        cutOff.insert(cutOff.end(), region.begin(), region.end());
    report(Message::tr("the map falls into %1 parts: no walk leads from the largest to %2")
               .arg(std::ssize(regions))
               .arg(cellText(cutOff.front())),
           sortedCells(cutOff),
           Patch{Message::tr("Join the parts with generic tiles"),
                 [name = scenario.name](Project& project) { joinMapParts(project, name); }});
}

} // namespace hexwright::checks
