#pragma once

#include "model/game_type.h"
#include "rules/board/events.h"
#include "view/rulebook.h"
#include "view/token_supply.h"

namespace hexwright::board {

/// What the board games' declarations share: two seats take turns with plain pieces, and nothing is hidden or left to
/// chance. A game adds its options, clocks, samples and rules.
GameType boardGame(std::string_view name, Message title, GridKind grid, EventTable events = eventTable());

/// That the board is too large for its rules, if so.
std::optional<Message> wrongSizeOf(const ScenarioBody& scenario);
/// On the grid of its rules, and no larger than they allow. Only such a board is marked with goals.
bool isRegular(const ScenarioBody& scenario);
/// Marks each step from the ground out of the board's box as a goal of ownerOf(step, whether it leaves the rows).
void addGoals(BoardView& view, const ScenarioBody& scenario,
              const std::function<std::optional<GoalOwner>(Cell step, bool pastRows)>& ownerOf);

/// The ground less the pieces, and so the most stones or markers that a game can need.
int freeCellsOf(const ScenarioBody& scenario);
/// So many plain discs with a word on them.
void addMarkers(TokenSupply& supply, const ScenarioBody& scenario, Message word);

/// What all the board games' rules say, round a game's own goal and turn.
void addBoardRules(Rulebook& book, const ScenarioBody& scenario, Message toWin, std::vector<RuleEntry> turn);

} // namespace hexwright::board
