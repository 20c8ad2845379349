#include "validate/fixes.h"

#include "base/error.h"
#include "edit/card_edits.h"
#include "edit/scenario_edits.h"
#include "edit/tile_edits.h"
#include "model/game_type.h"

#include <set>

namespace hexwright::checks {

Cell freeGroundFor(const ScenarioBody& scenario, const Piece& piece)
{
    std::set<Cell> taken;
    for (const Piece& other : scenario.pieces)
        taken.insert(other.at);
    std::optional<std::tuple<bool, int, Cell>> best;
    scenario.tiles.forEach([&](Cell cell, Tile tile) {
        if (behaviourOf(scenario.tileTypes, tile.type).blocksWalking || taken.contains(cell))
            return;
        const std::tuple rank(piece.kind == PieceKind::Start && !scenario.rules->board && !scenario.hasPlainRing(cell),
                              distance(scenario.grid, cell, piece.at), cell);
        if (!best || rank < *best)
            best = rank;
    });
    if (!best)
        throw Error(Message::tr("the map has no free tile"));
    return std::get<Cell>(*best);
}

Patch layTiles(const Scenario& scenario, Message title, std::vector<Cell> cells, TileTypeIndex type)
{
    return {std::move(title), paintTiles(scenario.name, std::move(cells), {.type = type}).change};
}

Patch moveToFreeGround(const Scenario& scenario, const Piece& piece)
{
    return changeScenario(scenario.name, Message::tr("Move the piece to the nearest free tile"),
                          [index = indexOfPiece(scenario, piece)](ProjectScenario& edited) {
                              Piece& moved = edited.pieces.at(index);
                              moved.at = freeGroundFor(edited, moved);
                          });
}

Patch mendCard(const Scenario& scenario, Message title, std::string id, std::function<void(Card&)> change)
{
    return {std::move(title), [name = scenario.name, id = std::move(id), change = std::move(change)](Project& project) {
                const bool overridden =
                    std::ranges::any_of(project.editScenario(name).cardUses,
                                        [&](const CardUse& use) { return use.id == id && !use.overridden.empty(); });
                changeCard(id, overridden ? std::optional(name) : std::nullopt, {}, change).change(project);
            }};
}

std::vector<Cell> specialTilesRound(const Scenario& scenario, Cell start)
{
    std::vector<Cell> special{start};
    for (const Cell step : directions(scenario.grid))
        special.push_back(start + step);
    std::erase_if(special,
                  [&](Cell cell) { return !scenario.tiles.contains(cell) || scenario.behaviourAt(cell).isPlain(); });
    return special;
}

Patch removalOfOption(const Scenario& scenario, const std::string& id)
{
    return changeScenario(scenario.name, Message::tr("Remove “%1”").arg(id),
                          [id](ProjectScenario& edited) { edited.options.erase(id); });
}

} // namespace hexwright::checks
