#include "rules/citadel/checks.h"

#include "edit/scenario_edits.h"
#include "rules/citadel/options.h"
#include "validate/checks.h"

namespace hexwright::citadel {
namespace {

Patch lowerTo(const Scenario& scenario, const std::vector<Cell>& cells, int level)
{
    return changeScenario(scenario.name, Message::tr("Lower to level %1").arg(level),
                          [cells, level](ProjectScenario& edited) {
                              for (const Cell cell : cells) {
                                  Tile tile = edited.tiles.at(cell);
                                  tile.level = static_cast<std::uint8_t>(level);
                                  edited.tiles.set(cell, tile);
                              }
                          });
}

void checkHeights(const Scenario& scenario, const checks::Report& report)
{
    const int top = optionTable().readUsable(scenario.options).levels;
    std::vector<Cell> cells;
    scenario.tiles.forEach([&](Cell cell, Tile tile) {
        if (tile.level > top && scenario.hasGround(cell))
            cells.push_back(cell);
    });
    if (!cells.empty())
        report(Message::tr("the tower ends at level %1, so a higher tile counts as that").arg(top), cells,
               lowerTo(scenario, cells, top))
            .isAbout({"tiles"});
}

void checkClimbers(const Scenario& scenario, const checks::Report& report)
{
    const int top = optionTable().readUsable(scenario.options).levels;
    for (const Piece& piece : scenario.piecesOf(PieceKind::Unit)) {
        if (scenario.tiles.at(piece.at).level >= top)
            report(
                Message::tr("the climber at %1 begins on the top, which ends the game at once").arg(cellText(piece.at)),
                {piece.at}, lowerTo(scenario, {piece.at}, 1));
    }
}

} // namespace

constexpr Check aboveTop{"citadel.above-top", CheckWeight::Warning, checkHeights};
constexpr Check startsOnTop{"citadel.starts-on-top", CheckWeight::Warning, checkClimbers};

} // namespace hexwright::citadel
