#include "edit/area_painting.h"

#include "edit/copies.h"
#include "edit/happenings.h"

namespace hexwright {
namespace {

/// For each of the symmetry's copies, the area that takes it.
std::vector<int> areasUnder(const std::vector<Area>& areas, int area, const Symmetry& symmetry)
{
    std::vector<int> takers{area};
    for (int copy = 1; copy < symmetry.count(); ++copy) {
        // Twins that have grown to cover the same cells each keep their own copy.
        const Isometry& way = symmetry.copies()[copy];
        const auto unused = twinOf(areas, areas.at(area), way, {takers.begin(), takers.end()});
        takers.push_back(unused ? *unused : twinOf(areas, areas[area], way).value_or(area));
    }
    return takers;
}

std::vector<Cell> withTiles(const ScenarioBody& scenario, std::vector<Cell> cells)
{
    std::erase_if(cells, [&](Cell cell) { return !scenario.tiles.contains(cell); });
    return sortedCells(std::move(cells));
}

void addAreas(ScenarioBody& scenario, const Area& drawn, const Symmetry& symmetry)
{
    const auto first = std::ssize(scenario.areas);
    for (const Isometry& way : symmetry.copies()) {
        const Area image{drawn.name, withTiles(scenario, transformed(drawn.hexes, way))};
        const auto isIt = [&](const Area& added) { return sameCourse(added, image); };
        if (!image.hexes.empty() && std::none_of(scenario.areas.begin() + first, scenario.areas.end(), isIt))
            addCopy(scenario.areas, image);
    }
}

} // namespace

Patch paintArea(std::string scenario, int area, std::vector<Cell> cells, std::string stem, Symmetry symmetry)
{
    return {Message::tr("Paint an area"), [scenario = std::move(scenario), area, cells = std::move(cells),
                                           stem = std::move(stem), symmetry = std::move(symmetry)](Project& project) {
                ProjectScenario& edited = project.editScenario(scenario);
                if (area == std::ssize(edited.areas)) {
                    addAreas(edited, {stem, withTiles(edited, cells)}, symmetry);
                    return;
                }
                const std::vector<int> takers = areasUnder(edited.areas, area, symmetry);
                for (int copy = 0; copy < symmetry.count(); ++copy) {
                    std::vector<Cell>& hexes = edited.areas.at(takers[copy]).hexes;
                    std::vector<Cell> joined;
                    joined.reserve(hexes.size() + cells.size());
                    std::ranges::set_union(sortedCells(hexes),
                                           withTiles(edited, transformed(cells, symmetry.copies()[copy])),
                                           std::back_inserter(joined));
                    if (joined.size() != hexes.size())
                        hexes = std::move(joined);
                }
            }};
}

Patch trimArea(std::string scenario, int area, std::vector<Cell> cells, Symmetry symmetry)
{
    return {Message::tr("Trim an area"), [scenario = std::move(scenario), area, cells = std::move(cells),
                                          symmetry = std::move(symmetry)](Project& project) {
                ProjectScenario& edited = project.editScenario(scenario);
                const std::set<NamedThing> places = placeNamesOf(edited);
                std::vector<Area>& areas = edited.areas;
                const std::vector<int> takers = areasUnder(areas, area, symmetry);
                for (int copy = 0; copy < symmetry.count(); ++copy) {
                    const std::vector<Cell> gone = sortedCells(transformed(cells, symmetry.copies()[copy]));
                    std::erase_if(areas.at(takers[copy]).hexes,
                                  [&](Cell cell) { return std::ranges::binary_search(gone, cell); });
                }
                for (const int index : std::set<int, std::greater<>>(takers.begin(), takers.end())) {
                    if (areas[index].hexes.empty())
                        areas.erase(areas.begin() + index);
                }
                dropOrphans(edited, places);
            }};
}

} // namespace hexwright
