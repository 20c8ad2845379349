#include "referee/turn_line.h"

#include "catalog/catalog.h"
#include "serial/json_writer.h"

#include <set>

namespace hexwright {
namespace {

const std::string& roleOf(const BoardView& view, int seat)
{
    return std::ranges::find(view.seats, seat, &SeatView::seat)->role;
}

std::string goalsJson(const BoardView& view)
{
    std::map<std::string, std::set<Cell>> cellsOfRole;
    for (const GoalEdge& edge : view.goals) {
        const std::array<std::string, 4> roles{"red", "blue", roleOf(view, 1), roleOf(view, 2)};
        cellsOfRole[roles.at(static_cast<std::size_t>(edge.owner))].insert(edge.at);
    }
    JsonLine goals;
    for (const auto& [role, cells] : cellsOfRole)
        goals.raw(role, jsonList(cells, jsonCell));
    return goals.json();
}

std::string boardJson(const BoardView& view)
{
    std::vector<Cell> cells;
    view.tiles.forEach([&](Cell cell, Tile tile) {
        if (!behaviourOf(view.tileTypes, tile.type).blocksWalking)
            cells.push_back(cell);
    });
    const auto pieceJson = [&](const Token& token) {
        return JsonLine().add("at", token.at).add("role", roleOf(view, token.seat)).json();
    };
    JsonLine board;
    board.add("grid", view.grid).add("cells", cells).raw("pieces", jsonList(view.tokens, pieceJson));
    board.raw("goals", goalsJson(view));
    if (view.poison)
        board.add("poison", *view.poison);
    return board.json();
}

std::string optionsJson(const Scenario& scenario)
{
    JsonLine options;
    for (const OptionSpec& option : scenario.rules->options) {
        const OptionValue value = option.valueIn(scenario.options);
        const std::string text = optionText(value);
        options.raw(option.id, std::holds_alternative<std::string>(value) ? jsonText(text) : text);
    }
    return options.json();
}

std::string clocksJson(const Clocks& clocks, int player, Clocks::Time now)
{
    constexpr std::chrono::milliseconds unit(1);
    return JsonLine()
        .add("turnMs", clocks.turnLeft(player, now) / unit)
        .add("bankMs", clocks.bankLeft(player, now) / unit)
        .add("opponentBankMs", clocks.bankLeft(opponentOf(player), now) / unit)
        .json();
}

} // namespace

std::string turnLine(const Referee& referee, Clocks::Time now)
{
    const Playback& game = referee.game();
    const Scenario& scenario = game.rules().scenario();
    const BoardView view = game.match().view();
    std::vector<Action> legal;
    game.match().legalActions(legal);
    std::vector<Action> history;
    for (const Step& step : game.steps()) {
        if (step.action)
            history.push_back(*step.action);
    }
    const auto actionJson = [&](const Action& action) { return jsonText(game.rules().actionText(action)); };
    return JsonLine()
        .add("game", referee.series().gamesPlayed() + 1)
        .add("name", scenario.name)
        .add("rules", scenario.rules->name)
        .raw("options", optionsJson(scenario))
        .add("seed", std::to_string(game.setup().seed))
        .add("role", roleOf(view, game.nextSeat()))
        .raw("board", boardJson(view))
        .raw("history", jsonList(history, actionJson))
        .raw("legal", jsonList(legal, actionJson))
        .raw("clocks", clocksJson(referee.clocks(), referee.mover(), now))
        .json();
}

} // namespace hexwright
