#include "base/error.h"
#include "edit/flood.h"
#include "edit/tile_edits.h"
#include "grid/footprints.h"
#include "measure/connections.h"
#include "validate/checks.h"

#include <set>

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
    const CellBox onScreen = screenBox(scenario.tiling(), scenario.tiles);
    auto bridges = bridgesBetween(scenario.grid, regions, map.box(), [&](Cell cell) {
        return onScreen.contains(screenCell(scenario.tiling(), cell)) && isFree(cell);
    });
    // The map grows only if there is no other way round a spawner.
    if (!bridges)
        bridges =
            bridgesBetween(scenario.grid, regions, {map.box().min - Cell{1, 1}, map.box().max + Cell{1, 1}}, isFree);
    if (!bridges)
        throw Error(Message::tr("spawners shut in a part of the map; move one of them"));
    paintTiles(name, *bridges, {.type = plainType}).change(project);
}

/// Drops all but the first part that an effect moves units into, by naming an area. Returns whether any effect moves
/// them in another way, which may or may not cross a gap.
bool dropPartsJumpedTo(const Scenario& scenario, std::vector<CellRegion>& regions)
{
    std::set<std::string_view> goals;
    bool jumpsElsewhere = false;
    for (const HeldEffect& held : effectsIn(scenario)) {
        const auto* set = std::get_if<UnitSet>(&held.effect.to);
        if (held.effect.kind == EffectKind::Move && set != nullptr && !set->area.empty())
            goals.insert(set->area);
        else if (held.effect.kind == EffectKind::Move)
            jumpsElsewhere = true;
    }
    std::set<Cell> landings;
    for (const Area& area : scenario.areas) {
        if (goals.contains(area.name))
            landings.insert(area.hexes.begin(), area.hexes.end());
    }
    const auto isJumpedTo = [&](const CellRegion& region) {
        return std::ranges::any_of(region, [&](Cell cell) { return landings.contains(cell); });
    };
    if (!landings.empty() && !regions.empty())
        regions.erase(std::remove_if(regions.begin() + 1, regions.end(), isJumpedTo), regions.end());
    return jumpsElsewhere;
}

} // namespace

void mapDisconnected(const Scenario& scenario, const Report& report)
{
    std::vector<CellRegion> regions = regionsOf(WalkMap(scenario));
    const bool mayBeJumped = dropPartsJumpedTo(scenario, regions);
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
        .isAbout({"parts"}, {static_cast<int>(regions.size())})
        .severity = mayBeJumped ? Severity::Warning : Severity::Error;
}

} // namespace hexwright::checks
