#include "referee/turn_line.h"

#include "model/card_fields.h"
#include "serial/json_writer.h"

#include <set>

namespace hexwright {
namespace {

/// Of a game with several actions to a turn, which may run to many thousands.
constexpr std::size_t longestHistory = 200;

/// Empty for the wild side.
std::string roleOf(const BoardView& view, int seat)
{
    const auto found = std::ranges::find(view.seats, seat, &SeatView::seat);
    return found == view.seats.end() ? std::string() : found->role;
}

std::string valueJson(const OptionValue& value)
{
    return std::holds_alternative<std::string>(value) ? jsonText(optionText(value)) : optionText(value);
}

std::string countersJson(std::span<const CounterView> counters)
{
    JsonLine json;
    for (const CounterView& counter : counters)
        json.add(counter.name, counter.value);
    return json.json();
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

std::string pieceJson(const BoardView& view, const Token& token)
{
    JsonLine piece;
    piece.add("at", token.at).add("role", roleOf(view, token.seat));
    if (token.kind != TokenKind::Figure)
        return piece.json();
    piece.add("id", token.id).unlessDefault("card", token.card).add("figure", token.emblem);
    if (token.maxHp > 0)
        piece.add("hp", token.hp).add("maxHp", token.maxHp);
    if (token.maxEnergy > 0)
        piece.add("energy", token.energy).add("maxEnergy", token.maxEnergy);
    piece.unlessDefault("count", token.count, 1).unlessDefault("spent", token.spent);
    if (!token.counters.empty())
        piece.raw("counters", countersJson(token.counters));
    return piece.json();
}

/// Those that are more than plain ground, and what their types do.
void addTilesOfNote(JsonLine& board, const BoardView& view)
{
    std::vector<std::string> tiles;
    std::set<TileTypeIndex> used;
    view.tiles.forEach([&](Cell cell, Tile tile) {
        if (tile.type == plainType && tile.owner == wildSeat)
            return;
        used.insert(tile.type);
        tiles.push_back(JsonLine()
                            .add("at", cell)
                            .add("type", tileTypeId(view.tileTypes, tile.type))
                            .unlessDefault("holder", roleOf(view, tile.owner))
                            .json());
    });
    JsonLine types;
    for (const TileTypeIndex type : used) {
        types.raw(tileTypeId(view.tileTypes, type),
                  JsonLine()
                      .add("behavesAs", terrainOf(view.tileTypes, type))
                      .add("moveCost", behaviourOf(view.tileTypes, type).moveCost)
                      .add("blocksSight", behaviourOf(view.tileTypes, type).blocksSight)
                      .json());
    }
    board.raw("tiles", jsonList(tiles, std::identity())).raw("tileTypes", types.json());
}

void addSignsAndPaths(JsonLine& board, const BoardView& view)
{
    const auto signJson = [&](const TileSign& sign) {
        return JsonLine()
            .add("at", sign.at)
            .unlessDefault("home", roleOf(view, sign.home))
            .unlessDefault("occupier", roleOf(view, sign.occupier))
            .unlessDefault("timer", sign.timer)
            .unlessDefault("timerEnd", sign.timerEnd)
            .unlessDefault("hp", sign.hp)
            .unlessDefault("maxHp", sign.maxHp)
            .json();
    };
    const auto pathJson = [&](const SeatPath& path) {
        return JsonLine().add("role", roleOf(view, path.seat)).add("cells", path.cells).json();
    };
    if (!view.signs.empty())
        board.raw("signs", jsonList(view.signs, signJson));
    if (!view.paths.empty())
        board.raw("paths", jsonList(view.paths, pathJson));
}

std::string boardJson(const BoardView& view, Rules rules)
{
    std::vector<Cell> cells;
    std::vector<int> levels;
    view.tiles.forEach([&](Cell cell, Tile tile) {
        if (!behaviourOf(view.tileTypes, tile.type).blocksWalking) {
            cells.push_back(cell);
            levels.push_back(tile.level);
        }
    });
    JsonLine board;
    board.add("grid", view.grid).add("cells", cells);
    board.raw("pieces", jsonList(view.tokens, [&](const Token& token) { return pieceJson(view, token); }));
    board.raw("goals", goalsJson(view));
    if (view.poison)
        board.add("poison", *view.poison);
    if (view.topLevel > 0)
        board.add("heights", levels).add("topHeight", view.topLevel);
    if (rules->reads(TileField::Type))
        addTilesOfNote(board, view);
    addSignsAndPaths(board, view);
    return board.json();
}

std::string sidesJson(const BoardView& view, const Playback& game)
{
    JsonLine sides;
    for (const SeatView& seat : view.seats) {
        const std::vector<std::string>& offered = game.rules().seats()[seat.seat - 1].heroes;
        const std::string& picked = game.setup().picks.at(seat.seat - 1).hero;
        JsonLine side;
        side.add("seat", seat.seat);
        if (!offered.empty())
            side.add("card", picked.empty() ? offered.front() : picked);
        if (seat.maxHp > 0)
            side.add("hp", seat.hp).add("maxHp", seat.maxHp);
        sides.raw(seat.role, side.raw("counters", countersJson(seat.counters)).json());
    }
    return sides.json();
}

/// With every number, also where a file would leave out a default.
std::string cardsJson(const Scenario& scenario)
{
    JsonLine cards;
    for (const Card& card : scenario.cards) {
        if (!scenario.rules->reads(card.exactKind()))
            continue;
        JsonLine numbers;
        numbers.add("kind", nameOf(card.exactKind()));
        for (const CardField& field : fieldsOf(card)) {
            if (field.stat != nullptr || (field.holds<int>() && field.usedBy(card.exactKind())))
                numbers.raw(field.id, valueJson(field.valueIn(card)));
        }
        cards.raw(card.id, numbers.json());
    }
    return cards.json();
}

std::string optionsJson(const Scenario& scenario)
{
    JsonLine options;
    for (const OptionSpec& option : scenario.rules->options)
        options.raw(option.id, valueJson(option.valueIn(scenario.options)));
    return options.json();
}

std::string clocksJson(const Referee& referee, int player, Clocks::Time now)
{
    constexpr std::chrono::milliseconds unit(1);
    const Clocks& clocks = referee.clocks();
    const int other = opponentOf(player);
    const bool secret = choosesAtOnce(referee.game().rules().scenario());
    return JsonLine()
        .add("turnMs", clocks.turnLeft(player, now) / unit)
        .add("bankMs", clocks.bankLeft(player, now) / unit)
        .add("opponentBankMs", (secret ? clocks.bankBeforeTurn(other) : clocks.bankLeft(other, now)) / unit)
        .json();
}

} // namespace

std::string turnLine(const Referee& referee, int player, Clocks::Time now)
{
    const Playback& game = referee.game();
    const Scenario& scenario = game.rules().scenario();
    const int seat = referee.seatOf(player);
    const std::unique_ptr<Match> seen = game.match().seenBy(seat);
    const BoardView view = seen->view();
    std::vector<Action> legal;
    seen->legalActions(seat, legal);
    const std::vector<Action> history = referee.historyFor(
        player, scenario.rules->turns == TurnOrder::Alternating ? game.steps().size() : longestHistory);
    const auto actionJson = [&](const Action& action) { return jsonText(game.rules().actionText(action)); };
    return JsonLine()
        .add("game", referee.series().gamesPlayed() + 1)
        .add("name", scenario.name)
        .add("rules", scenario.rules->name)
        .raw("options", optionsJson(scenario))
        .raw("cards", cardsJson(scenario))
        .add("seed", std::to_string(referee.openSeed()))
        .add("role", roleOf(view, seat))
        .add("round", seen->moment().round)
        .add("phase", seen->moment().phase)
        .unlessDefault("ticksASecond", ticksASecondOf(scenario))
        .raw("board", boardJson(view, scenario.rules))
        .raw("sides", sidesJson(view, game))
        .raw("counters", countersJson(view.counters))
        .raw("history", jsonList(history, actionJson))
        .raw("historySeats", jsonList(history, [](const Action& action) { return std::to_string(action.seat); }))
        .raw("legal", jsonList(legal, actionJson))
        .raw("clocks", clocksJson(referee, player, now))
        .json();
}

} // namespace hexwright
