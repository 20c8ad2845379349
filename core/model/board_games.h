#pragma once

#include "model/scenario.h"

#include <set>

namespace hexwright {

/// Two seats take turns on a small board. They need no starts or cards, and a unit is a plain piece of seat 1 or 2.
constexpr bool isBoardGame(Rules rules)
{
    return rules == Rules::Circuit || rules == Rules::Breach || rules == Rules::Cache || rules == Rules::Barrage;
}

/// The grid that a board game is played on.
constexpr GridKind gridOfBoardGame(Rules rules)
{
    return rules == Rules::Circuit ? GridKind::Hex : GridKind::Square;
}

/// The seats of each team: those of the starts, or a board game's two.
std::map<int, std::set<int>> teamsOf(const ScenarioBody& scenario);

/// Which way seat 1 goes in Breach.
const OptionSpec& forwardOption();
/// 1 if seat 1 goes down the rows, and -1 if up. It takes a value that the option refuses for its default.
int forwardOfSeatOne(const ScenarioBody& scenario);

} // namespace hexwright
