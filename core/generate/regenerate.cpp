#include "generate/regenerate.h"

#include "edit/scenario_edits.h"
#include "edit/tile_carrier.h"
#include "generate/layout_facts.h"
#include "grid/footprints.h"
#include "model/limits.h"

namespace hexwright::generate {
namespace {

int seatsOn(const ScenarioBody& map)
{
    const auto starts = std::ranges::count(map.pieces, PieceKind::Start, &Piece::kind);
    return std::clamp(static_cast<int>(starts), 2, limits::seats);
}

/// A seat that is new gets the hero of one that was there.
void placeStartsWithHeroes(ScenarioBody& map, const Recipe& recipe, const Locked& locked)
{
    auto starts = map.piecesOf(PieceKind::Start);
    const std::vector<Piece> old(starts.begin(), starts.end());
    placeStarts(map, recipe, locked);
    for (Piece& piece : map.pieces) {
        if (old.empty() || piece.kind != PieceKind::Start || std::ranges::count(old, piece.seat, &Piece::seat) > 0)
            continue;
        piece.card = old.front().card;
        piece.heroes = old.front().heroes;
        piece.rad = old.front().rad;
    }
}

void layNexusOnCrossings(ScenarioBody& map)
{
    const LayoutFacts site(map, {}, {map.locked.begin(), map.locked.end()});
    const auto cellOf = [&](Hex hex) { return site.graph().cellOf(hex); };
    const auto isNexus = [&](Hex hex) { return map.behaviourAt(cellOf(hex)).objective; };
    const auto isFree = [&](Hex hex) {
        return !site.isLocked(hex) && std::ranges::none_of(map.pieces, [&](const Piece& piece) {
            return hexDistance(piece.at, cellOf(hex)) <= (piece.kind == PieceKind::Start ? 1 : 0);
        });
    };
    for (const std::vector<Hex>& crossing : site.crossings()) {
        const auto hex = std::ranges::find_if(crossing, isFree);
        if (hex == crossing.end() || std::ranges::any_of(crossing, isNexus))
            continue;
        Tile tile = map.tiles.at(cellOf(*hex));
        tile.type = typeIndexOf(Terrain::Nexus);
        map.tiles.set(cellOf(*hex), tile);
    }
}

} // namespace

Patch lockCells(std::string scenario, std::vector<Cell> cells)
{
    return changeScenario(std::move(scenario), Message::tr("Lock hexes"),
                          [cells = std::move(cells)](ProjectScenario& map) {
                              std::ranges::copy_if(cells, std::back_inserter(map.locked),
                                                   [&](Cell cell) { return map.tiles.contains(cell); });
                              map.locked = sortedCells(std::move(map.locked));
                          });
}

Patch unlockCells(std::string scenario, std::vector<Cell> cells)
{
    return changeScenario(std::move(scenario), Message::tr("Unlock hexes"),
                          [cells = sortedCells(std::move(cells))](ProjectScenario& map) {
                              std::erase_if(map.locked,
                                            [&](Cell cell) { return std::ranges::binary_search(cells, cell); });
                          });
}

Recipe recipeToRunAgain(const ScenarioBody& map)
{
    const std::optional<Recipe> whole = storedRecipe(map);
    Recipe recipe = storedRecipe(map, RunKind::Again).value_or(whole.value_or(Recipe()));
    // A generated map keeps the axes that it was laid out along, however it is shown now.
    recipe.pointy = whole ? whole->pointy : map.pointy;
    recipe.players = seatsOn(map);
    return recipe;
}

void runStepsAgain(ScenarioBody& map, Recipe recipe, Step first, Step last)
{
    const Locked locked(map.locked.begin(), map.locked.end());
    const TileMap before = map.tiles;
    const auto runs = [&](Step step) { return first <= step && step <= last; };
    if (first > Step::Starts)
        recipe.players = seatsOn(map);
    if (runs(Step::Starts))
        placeStartsWithHeroes(map, recipe, locked);
    if (runs(Step::Rings))
        clearRings(map, locked);
    if (runs(Step::Specials))
        placeSpecials(map, recipe, locked);
    keepLooks(before, map);
    if (last >= std::max(first, Step::Starts))
        storeRecipe(map, recipe, RunKind::Again);
}

Patch addFittedLanes(std::string scenario)
{
    return changeScenario(std::move(scenario), Message::tr("Add lanes"), [](ProjectScenario& map) {
        if (!map.lanes.empty())
            throw Error(Message::tr("the map has lanes already; delete them to have six new ones fitted"));
        map.lanes = fittedLanes(map);
        const TileMap before = map.tiles;
        layNexusOnCrossings(map);
        keepLooks(before, map);
    });
}

} // namespace hexwright::generate
