#include "art_loader/art_preview.h"

#include "edit/names.h"
#include "edit/shared_tile_types.h"
#include "edit/tile_edits.h"
#include "grid/footprints.h"

namespace hexwright {

BoardView previewOfArt(ArtPlan plan, const std::set<int>& selected, const Project& project)
{
    const GridKind grid = plan.tiling.grid;
    std::vector<Cell> places{{0, 0}};
    for (const Cell step : directions(grid))
        places.push_back(step * 3);
    std::vector<std::string> shown;
    for (int index = 0; index < std::ssize(plan.pictures) && shown.size() < places.size(); ++index) {
        const ArtPicture& picture = plan.pictures[index];
        if ((selected.empty() || selected.contains(index)) && !picture.leftOut &&
            std::ranges::count(shown, picture.type) == 0)
            shown.push_back(picture.type);
    }
    // Of thousands, it needs only those and the ones that may become the ground.
    constexpr std::size_t likelyGround = 30;
    NameSet needed(shown.begin(), shown.end());
    needed.merge(namesIn(plan.typical | std::views::take(likelyGround), std::identity()));
    std::erase_if(plan.pictures, [&](const ArtPicture& picture) { return !needed.contains(picture.type); });

    const std::string name = "preview";
    Project draft{.tileTypes = project.tileTypes};
    draft.scenarios.emplace_back(ProjectScenario{{.name = name, .grid = grid, .pointy = plan.tiling.pointy}});
    try {
        const int reach = shown.size() > 1 ? 4 : 2;
        paintTiles(name, ringCells(grid, {0, 0}, reach, reach + 1), {.type = plainType}).change(draft);
        loadArt(std::move(plan), name).change(draft);
        for (std::size_t index = 0; index < shown.size(); ++index) {
            const TileType type = *tileTypeCalled(draft, shown[index]);
            const Ink ink{.type = useTileType(draft, name, type.id), .layer = type.art.decoration ? name : ""};
            paintTiles(name, ringCells(grid, places[index], 1, 2), ink).change(draft);
        }
    } catch (const Error&) {
        return {}; // Load says why
    }
    return viewOf(resolve(draft, *draft.scenarios.front()));
}

} // namespace hexwright
