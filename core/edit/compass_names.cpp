#include "edit/compass_names.h"

#include "grid/footprints.h"
#include "links/needs.h"

#include <cmath>
#include <numbers>

namespace hexwright {
namespace {

constexpr int compassPoints = 8;
/// Clockwise from north, and then for the middle.
using CompassNames = std::array<Message, compassPoints + 1>;

CompassNames laneCompass()
{
    return {Message::tr("North road"),      Message::tr("North-east road"), Message::tr("East road"),
            Message::tr("South-east road"), Message::tr("South road"),      Message::tr("South-west road"),
            Message::tr("West road"),       Message::tr("North-west road"), Message::tr("Middle road")};
}

CompassNames areaCompass()
{
    return {Message::tr("North zone"),      Message::tr("North-east zone"), Message::tr("East zone"),
            Message::tr("South-east zone"), Message::tr("South zone"),      Message::tr("South-west zone"),
            Message::tr("West zone"),       Message::tr("North-west zone"), Message::tr("Middle zone")};
}

/// An index into CompassNames.
std::size_t bearingOf(const ScenarioBody& scenario, std::span<const Cell> cells)
{
    const Tiling tiling = scenario.tiling();
    std::vector<Cell> rim(cells.begin(), cells.end());
    scenario.tiles.forEachOutermost([&](Cell cell) { rim.push_back(cell); });
    const Point middle = middleOf(tiling, rim);
    Point reach{cellPitch, cellPitch};
    for (const Cell cell : rim) {
        const Point centre = centreOf(tiling, cell);
        reach = {std::max(reach.x, centre.x - middle.x), std::max(reach.y, centre.y - middle.y)};
    }
    // As shares of the way to the map's edge, so that a long map has a north too.
    Point mean;
    for (const Cell cell : cells) {
        const Point centre = centreOf(tiling, cell);
        const auto count = static_cast<double>(cells.size());
        mean = {mean.x + (centre.x - middle.x) / reach.x / count, mean.y + (centre.y - middle.y) / reach.y / count};
    }
    constexpr double middleShare = 0.2;
    if (std::hypot(mean.x, mean.y) < middleShare)
        return compassPoints;
    const long eighths = std::lround(std::atan2(mean.x, -mean.y) * compassPoints / (2 * std::numbers::pi));
    return static_cast<std::size_t>(eighths + compassPoints) % compassPoints;
}

bool isNumberedFrom(std::string_view name, std::string_view stem)
{
    return name.starts_with(stem) && name.find_first_not_of(" 0123456789", stem.size()) == std::string_view::npos;
}

/// Those whose names are not `settled`. Adds the new names to `renamed`.
template <typename Region>
void nameByCompass(const ScenarioBody& scenario, std::vector<Region>& regions, ReferenceKind kind,
                   const std::vector<std::string>& stems, const NameSet& settled,
                   std::map<NamedThing, std::string>& renamed)
{
    NameSet taken;
    std::vector<Region*> open;
    for (Region& region : regions) {
        const auto isItsStem = [&](const std::string& stem) { return isNumberedFrom(region.name, stem); };
        if (!settled.contains(region.name) && !region.hexes.empty() && std::ranges::any_of(stems, isItsStem))
            open.push_back(&region);
        else
            taken.insert(region.name);
    }
    for (Region* region : open) {
        const std::string name = *taken.insert(freeName(taken, stems[bearingOf(scenario, region->hexes)])).first;
        if (name != region->name)
            renamed[{kind, std::exchange(region->name, name)}] = name;
    }
}

std::vector<std::string> worded(const CompassNames& names, const Wording& wording)
{
    std::vector<std::string> stems;
    std::ranges::transform(names, std::back_inserter(stems), wording);
    return stems;
}

} // namespace

Message unplacedLaneName()
{
    return laneCompass().back();
}

Message unplacedAreaName()
{
    return areaCompass().back();
}

Patch namingByCompass(Patch patch, std::string scenario, const Wording& wording, std::optional<int> firstUnfinished)
{
    patch.change = [change = std::move(patch.change), scenario = std::move(scenario), firstUnfinished,
                    roads = worded(laneCompass(), wording), zones = worded(areaCompass(), wording)](Project& project) {
        const ProjectScenario& before = project.editScenario(scenario);
        const auto finished =
            std::min(std::ssize(before.lanes), std::ptrdiff_t{firstUnfinished.value_or(limits::number)});
        const NameSet lanes = namesIn(std::span(before.lanes).first(finished), &Lane::name);
        const NameSet areas = namesIn(before.areas, &Area::name);
        change(project);
        ProjectScenario& edited = project.editScenario(scenario);
        std::map<NamedThing, std::string> renamed;
        nameByCompass(edited, edited.lanes, ReferenceKind::Lane, roads, lanes, renamed);
        nameByCompass(edited, edited.areas, ReferenceKind::Area, zones, areas, renamed);
        if (renamed.empty())
            return;
        followRename(project, scenario, [&](std::string& name, const Reference& reference) {
            if (const auto found = renamed.find({reference.kind, name}); found != renamed.end())
                name = found->second;
        });
    };
    return patch;
}

} // namespace hexwright
