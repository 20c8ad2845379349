#pragma once

#include "model/scenario.h"

#include <set>

namespace hexwright {

enum class RulesKind { Scenario, HexBoard, SquareBoard };

constexpr RulesKind kindOfRules(Rules rules)
{
    constexpr std::array kinds{
#define HEXWRIGHT_RULES(Enumerator, folder, title, kind) RulesKind::kind,
#include "model/rules_list.h"
        RulesKind::Scenario};
    return kinds[static_cast<std::size_t>(rules)];
}

/// Two seats take turns on a small board. They need no starts or cards, and a unit is a plain piece of seat 1 or 2.
constexpr bool isBoardGame(Rules rules)
{
    return kindOfRules(rules) != RulesKind::Scenario;
}

/// The grid that a board game is played on.
constexpr GridKind gridOfBoardGame(Rules rules)
{
    return kindOfRules(rules) == RulesKind::HexBoard ? GridKind::Hex : GridKind::Square;
}

/// The seats of each team: those of the starts, or a board game's two.
std::map<int, std::set<int>> teamsOf(const ScenarioBody& scenario);

/// Which way seat 1 goes in Breach.
const OptionSpec& forwardOption();
/// 1 if seat 1 goes down the rows, and -1 if up. It takes a value that the option refuses for its default.
int forwardOfSeatOne(const ScenarioBody& scenario);

} // namespace hexwright
