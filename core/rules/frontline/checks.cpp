#include "rules/frontline/checks.h"

#include "rules/board/checks.h"
#include "rules/frontline/army.h"

namespace hexwright::frontline {
namespace {

void checkOre(const Scenario& scenario, const checks::Report& report)
{
    bool found = false;
    scenario.tiles.forEach([&](Cell cell, Tile /*tile*/) { found = found || scenario.behaviourAt(cell).objective; });
    if (!found)
        report(
            Message::tr(
                "the board has no ore, so neither side has a reason to leave home: paint tiles that behave as a nexus"),
            {});
}

void checkBuilding(const Scenario& scenario, const checks::Report& report)
{
    const Army army(scenario, 0);
    for (const Piece& start : scenario.piecesOf(PieceKind::Start)) {
        const auto isOpen = [&](Cell step) { return scenario.hasGround(start.at + step); };
        const std::vector<std::string> nations = heroesOf(start);
        const auto buildsNothing = [&](const std::string& nation) {
            return forceOf(scenario, army, 0, nation).builds.empty();
        };
        if (std::ranges::none_of(directions(scenario.grid), isOpen))
            report(Message::tr("seat %1 cannot build: its headquarters has no ground beside it").arg(start.seat),
                   {start.at});
        else if (nations.empty() ? buildsNothing({}) : std::ranges::any_of(nations, buildsNothing))
            report(Message::tr("seat %1 cannot build: no card is a troop that it may have").arg(start.seat),
                   {start.at});
    }
}

void checkTroops(const Scenario& scenario, const checks::Report& report)
{
    board::reportCappedNumbers(scenario, report, troopKind(), "hp", 1);
    board::reportCappedNumbers(scenario, report, troopKind(), "armour", 0);
    board::reportCappedNumbers(scenario, report, troopKind(), "range", 1, longestRange);
}

} // namespace

std::vector<Check> checksOfArmyAndGround()
{
    return {{"frontline.no-ore", CheckWeight::Warning, checkOre},
            {"frontline.cannot-build", CheckWeight::Warning, checkBuilding},
            {"frontline.capped", CheckWeight::Warning, checkTroops}};
}

} // namespace hexwright::frontline
