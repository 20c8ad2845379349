#include "base/hash.h"
#include "cli/console.h"
#include "cli/game_printer.h"
#include "model/ability_kinds.h"
#include "serial/json_writer.h"

namespace hexwright::cli {
namespace {

std::string eventJson(const RuleSet& rules, std::span<const HeldAbility> abilities, const Event& event)
{
    JsonLine line;
    line.add("type", rules.events()[event.type].id);
    if (event.onBoard)
        line.add("at", event.at);
    if (event.ability >= 0) {
        const HeldAbility& held = abilities[event.ability];
        line.add("ability", held.ability.name).add(held.card != nullptr ? "card" : "tileType", held.holderId());
    }
    return line.add("text", rules.describe(event).english()).json();
}

std::string countersJson(std::span<const CounterView> counters)
{
    JsonLine line;
    for (const CounterView& counter : counters)
        line.add(counter.name, counter.value);
    return line.json();
}

void addMarks(JsonLine& line, const Token& token)
{
    std::vector<std::string> statuses(token.statuses.size());
    std::ranges::transform(token.statuses, statuses.begin(), &StatusView::card);
    std::ranges::sort(statuses);
    line.add("statuses", statuses);
    if (!token.counters.empty())
        line.raw("counters", countersJson(token.counters));
}

std::string unitJson(const Token& unit)
{
    JsonLine line;
    line.add("at", unit.at).add("card", unit.card).add("seat", unit.seat).add("count", unit.count).add("hp", unit.hp);
    line.add("egg", unit.kind == TokenKind::Egg);
    if (unit.kind == TokenKind::Egg)
        line.add("flipped", unit.flipped);
    if (unit.maxEnergy > 0)
        line.add("energy", unit.energy);
    addMarks(line, unit);
    return line.unlessDefault("downed", unit.downed).json();
}

std::string spawnerJson(const Token& spawner)
{
    const bool breeder = spawner.kind == TokenKind::Breeder;
    JsonLine line;
    line.add("at", spawner.at).add("kind", breeder ? PieceKind::Breeder : PieceKind::Synthesizer);
    line.add("seat", spawner.seat).add("flipped", spawner.flipped);
    if (breeder)
        addMarks(line.add("card", spawner.card).add("hp", spawner.hp), spawner);
    return line.json();
}

std::string seatJson(const SeatView& seat)
{
    JsonLine line;
    line.add("seat", seat.seat).add("rad", seat.rad).add("anger", seat.anger).add("out", seat.out);
    if (!seat.counters.empty())
        line.raw("counters", countersJson(seat.counters));
    return line.unlessDefault("role", seat.role).json();
}

std::string ownedTilesJson(const TileMap& tiles)
{
    std::vector<Cell> owned;
    tiles.forEach([&](Cell cell, Tile tile) {
        if (tile.owner != wildSeat)
            owned.push_back(cell);
    });
    return jsonList(owned, [&](Cell cell) {
        JsonLine line;
        line.add("at", cell).add("owner", int{tiles.at(cell).owner}).add("level", int{tiles.at(cell).level});
        const TileDetails& details = tiles.detailsAt(cell);
        line.add("rule", details.rule).add("stockpile", details.stockpile).add("garrison", details.garrison);
        if (!details.config.empty())
            line.raw("config", details.config);
        return line.json();
    });
}

void beginJson(const Playback& game)
{
    // Many JSON readers would round a 64-bit number.
    printJson(R"({"seed": )" + jsonText(std::to_string(game.setup().seed)) + R"(, "rounds": [)");
}

void roundJson(const Playback& game, int index, std::span<const LogEntry> events)
{
    const BoardView view = game.match().view();
    std::vector<Token> units;
    std::vector<Token> spawners;
    for (const Token& token : view.tokens) {
        if (isUnit(token.kind))
            units.push_back(token);
        else if (isSpawner(token.kind))
            spawners.push_back(token);
    }
    const std::vector<HeldAbility> abilities = abilitiesIn(game.rules().scenario());
    printJson(index == 0 ? "\n" : ",\n");
    JsonLine line;
    line.add("round", game.match().moment().round)
        .raw("events",
             jsonList(events, [&](const LogEntry& entry) { return eventJson(game.rules(), abilities, entry.event); }))
        .raw("units", jsonList(units, unitJson))
        .raw("spawners", jsonList(spawners, spawnerJson))
        .raw("seats", jsonList(view.seats, seatJson))
        .raw("counters", countersJson(view.counters));
    if (game.rules().scenario().rules->reads(TileField::Owner))
        line.raw("tiles", ownedTilesJson(view.tiles));
    if (view.topLevel > 0) {
        line.raw("heights", jsonList(view.tiles.cells(), [&](Cell cell) {
                     return JsonLine().add("at", cell).add("level", int{view.tiles.at(cell).level}).json();
                 }));
    }
    if (!view.winningLine.empty())
        line.add("winningLine", view.winningLine);
    printJson(line.json());
}

void endJson(const Playback& game, const Outcome& outcome, const GameFooter& footer)
{
    printJson("\n], \"outcome\": ");
    printJson(JsonLine()
                  .add("result", outcome.result)
                  .add("winners", outcome.winningSeats())
                  .add("rounds", outcome.rounds)
                  .json());
    if (const Halt* halt = game.halt())
        printJson(R"(, "stopped": )" + jsonText(halt->cause.english()));
    for (const auto& [key, json] : footer.jsonFields)
        printJson(", " + jsonText(key) + ": " + json);
    printJson(R"(, "hash": )" + jsonText(hashText(game.gameHash())) + "}\n");
}

} // namespace

GamePrinter jsonGamePrinter()
{
    return {beginJson, roundJson, endJson};
}

} // namespace hexwright::cli
