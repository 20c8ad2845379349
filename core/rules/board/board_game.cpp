#include "rules/board/board_game.h"

#include "edit/board_size.h"
#include "model/design_aids.h"
#include "rules/board/checks.h"

namespace hexwright::board {

GameType boardGame(std::string_view name, Message title, GridKind grid, EventTable events)
{
    GameType type{.name = name,
                  .title = std::move(title),
                  .grid = grid,
                  .board = BoardTraits(),
                  .fixedSeats = 2,
                  .turns = TurnOrder::Alternating,
                  .walkUnit = WalkUnit::Steps};
    type.hasFirstMover = [](const Options& /*options*/) { return true; };
    type.pieces[PieceKind::Unit] = {PieceField::Seat};
    if constexpr (withDesignAids)
        type.checks = {wrongGrid, tooLarge, pieceSeat, unusedPieces};
    type.events = std::make_shared<EventTable>(std::move(events));
    return type;
}

std::optional<Message> wrongSizeOf(const ScenarioBody& scenario)
{
    const auto [width, height] = boardSizeOf(scenario);
    if (std::max(width, height) <= longestSideOf(scenario))
        return std::nullopt;
    return Message::tr("%1 is played on up to %2 × %2 cells, and this board spans %3 × %4")
        .arg(scenario.rules->title)
        .arg(longestSideOf(scenario))
        .arg(width)
        .arg(height);
}

bool isRegular(const ScenarioBody& scenario)
{
    return !wrongGridOf(scenario) && !wrongSizeOf(scenario);
}

void addGoals(BoardView& view, const ScenarioBody& scenario,
              const std::function<std::optional<GoalOwner>(Cell step, bool pastRows)>& ownerOf)
{
    if (!isRegular(scenario))
        return;
    const CellBox box = scenario.tiles.bounds();
    const std::span<const Cell> steps = directions(scenario.grid);
    scenario.tiles.forEach([&](Cell cell, Tile /*tile*/) {
        for (int direction = 0; direction < std::ssize(steps); ++direction) {
            const Cell to = cell + steps[direction];
            if (box.contains(to) || !scenario.hasGround(cell))
                continue;
            if (const auto owner = ownerOf(steps[direction], to.r < box.min.r || to.r > box.max.r))
                view.goals.push_back({cell, direction, *owner});
        }
    });
}

int freeCellsOf(const ScenarioBody& scenario)
{
    int free = -static_cast<int>(std::ranges::count(scenario.pieces, PieceKind::Unit, &Piece::kind));
    scenario.tiles.forEach([&](Cell cell, Tile /*tile*/) { free += scenario.hasGround(cell) ? 1 : 0; });
    return std::max(free, 0);
}

void addMarkers(TokenSupply& supply, const ScenarioBody& scenario, Message word)
{
    supply.markers.push_back(
        {.front = Token(), .back = Token(), .copies = freeCellsOf(scenario), .marker = std::move(word)});
}

void addBoardRules(Rulebook& book, const ScenarioBody& scenario, Message toWin, std::vector<RuleEntry> turn)
{
    book.goal.add(Message::tr("To win"), std::move(toWin));
    book.setUp.add(Message::tr("Seats"),
                   Message::tr("Two play. Seat 1 begins, and then they take turns. Nobody may pass."));
    RuleSection& rules = book.sections.emplace_back(RuleSection{Message::tr("A turn"), std::move(turn)});
    bool walls = false;
    scenario.tiles.forEach([&](Cell cell, Tile /*tile*/) { walls = walls || !scenario.hasGround(cell); });
    rules.addIf(walls, Message::tr("Walls"), Message::tr("They are no part of the board, like a gap in it."));
}

} // namespace hexwright::board
