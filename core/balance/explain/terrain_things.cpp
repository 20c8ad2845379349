#include "balance/explain/thing_lists.h"
#include "grid/connected.h"
#include "model/game_type.h"

namespace hexwright::balance {
namespace {

/// What the rules make of a tile. The defaults are a plain one's.
struct TileLook {
    TileTypeIndex type = plainType;
    int level = 1;
    int owner = 0;
    int rule = 0;
    int stockpile = 0;
    int garrison = 0;

    auto operator<=>(const TileLook&) const = default;
};

TileLook tileLookAt(const ScenarioBody& scenario, Cell cell)
{
    const Tile tile = scenario.tiles.at(cell);
    if (!tile.exists())
        return {noTile};
    const auto read = [&](TileField field, int value, int otherwise = 0) {
        return scenario.rules->reads(field) ? value : otherwise;
    };
    const TileBehaviour behaviour = scenario.behaviourAt(cell);
    const TileDetails& details = scenario.tiles.detailsAt(cell);
    return {behaviour.isPlain() || !behaviourMatters(scenario.rules, behaviour) ? plainType : tile.type,
            read(TileField::Level, tile.level, 1),
            read(TileField::Owner, tile.owner),
            read(TileField::Rule, static_cast<int>(details.rule)),
            read(TileField::Stockpile, details.stockpile),
            read(TileField::Garrison, details.garrison)};
}

std::map<TileLook, std::vector<Cell>> cellsByLook(const Scenario& scenario, std::span<const Likeness> likenesses)
{
    std::map<TileLook, std::vector<Cell>> cells;
    std::set<Cell> gaps;
    const GoalParts goal(scenario);
    scenario.tiles.forEach([&](Cell cell, Tile tile) {
        const bool isGoal =
            tile.type >= firstCustomType && goal.has(scenario.tileTypes[tile.type - firstCustomType].abilities);
        if (const TileLook look = tileLookAt(scenario, cell); look != TileLook{} && !isGoal)
            cells[look].push_back(cell);
        for (const Likeness& likeness : likenesses) {
            if (!scenario.tiles.contains(likeness.motion(cell)) && scenario.hasGround(cell))
                gaps.insert(likeness.motion(cell));
        }
    });
    if (!gaps.empty())
        cells[{noTile}].assign(gaps.begin(), gaps.end());
    return cells;
}

struct TerrainPatch {
    TileLook look;
    CellRegion cells;
};

/// The cells whose images look the same. In patches that are mostly not so, that is chance, and does not count.
std::set<Cell> mirroredCells(const ScenarioBody& scenario, std::span<const Likeness> likenesses,
                             std::span<const TerrainPatch> patches)
{
    std::set<Cell> mirrored;
    for (const TerrainPatch& patch : patches) {
        const auto isMirrored = [&](Cell cell) {
            return std::ranges::all_of(likenesses, [&](const Likeness& likeness) {
                TileLook image = patch.look;
                image.owner = likeness.seatFor(image.owner);
                return tileLookAt(scenario, likeness.motion(cell)) == image;
            });
        };
        std::vector<Cell> alike;
        std::ranges::copy_if(patch.cells, std::back_inserter(alike), isMirrored);
        if (alike.size() * 2 < patch.cells.size())
            continue;
        for (const Cell cell : alike) {
            mirrored.insert(cell);
            for (const Likeness& likeness : likenesses)
                mirrored.insert(likeness.motion(cell));
        }
    }
    return mirrored;
}

PlacedThing placedPatch(const ScenarioBody& scenario, const TileLook& look, CellRegion cells)
{
    std::ranges::sort(cells);
    const std::string id(look.type == noTile ? gapId : tileTypeId(scenario.tileTypes, look.type));
    const std::string family = std::to_string(cells.size()) + ' ' + id;
    return {Thing{ThingKind::Terrain, id, std::move(cells)},
            family,
            {look.level, look.rule, look.stockpile, look.garrison},
            look.owner};
}

} // namespace

std::vector<PlacedThing> patchesOfTerrain(const Scenario& scenario, std::span<const Likeness> likenesses)
{
    std::vector<TerrainPatch> patches;
    for (const auto& [look, cells] : cellsByLook(scenario, likenesses)) {
        for (CellRegion& region : regionsOf(scenario.grid, cells))
            patches.push_back({look, std::move(region)});
    }
    const std::set<Cell> mirrored = mirroredCells(scenario, likenesses, patches);
    std::vector<PlacedThing> placed;
    for (const TerrainPatch& patch : patches) {
        std::array<std::vector<Cell>, 2> parts;
        for (const Cell cell : patch.cells)
            parts[mirrored.contains(cell) ? 1 : 0].push_back(cell);
        for (const std::vector<Cell>& part : parts) {
            for (CellRegion& region : regionsOf(scenario.grid, part))
                placed.push_back(placedPatch(scenario, patch.look, std::move(region)));
        }
    }
    return placed;
}

} // namespace hexwright::balance
