#include "serial/game_json.h"

#include "base/hash.h"
#include "base/typed_text.h"
#include "model/without_art.h"
#include "serial/account_json.h"
#include "serial/file_header.h"
#include "serial/json_document.h"
#include "serial/json_keys.h"
#include "serial/json_lines.h"
#include "serial/scenario_json.h"
#include "sim/editions.h"

namespace hexwright {

void listKeys(const KeysOf<RecordedSeat> auto& json)
{
    json.required("seat", &RecordedSeat::seat, 1, limits::seats);
    json.optional("player", &RecordedSeat::player);
    json.inside(&RecordedSeat::pick).optional("hero", &SeatPick::hero);
    json.inside(&RecordedSeat::pick).optional("loadout", &SeatPick::loadout);
}

void listKeys(const KeysOf<Expectation> auto& json)
{
    json.required("round", &Expectation::round, 1);
    json.required("that", &Expectation::claim);
    json.optional("not", &Expectation::negated);
    json.optional("event", &Expectation::event);
    json.optional("card", &Expectation::card);
    json.optional("seat", &Expectation::seat, wildSeat, limits::seats);
    json.optional("at", &Expectation::at);
    json.optional("count", &Expectation::count, 1);
}

namespace {

/// As text, because many JSON readers would round a number of 64 bits.
std::uint64_t readLargeNumber(const JsonValue& value, int base, Message expected)
{
    const std::string digits = value.type() == JsonType::Number ? value.compact() : std::string(value.text());
    if (const auto number = parseInteger<std::uint64_t>(digits, base))
        return *number;
    value.fail(Message::tr("“%1” is not %2").arg(digits).arg(std::move(expected)));
}

RecordedAction readRecordedAction(const JsonValue& value)
{
    std::vector<JsonValue> parts;
    for (const JsonValue part : value.items())
        parts.push_back(part);
    if (parts.size() != 2 && parts.size() != 3)
        value.fail(Message::tr("expected a seat, an action and perhaps a card"));
    return {parts[0].integer(1, limits::seats), std::string(parts[1].text()),
            std::string(parts.size() == 3 ? parts[2].text() : "")};
}

RecordedRound readRecordedRound(const JsonValue& value)
{
    JsonFields fields(value);
    RecordedRound round;
    if (const auto hash = fields.find("hash"))
        round.hash = readHash(*hash);
    fields.readList("actions", round.actions, readRecordedAction);
    fields.finish(round.unknown);
    return round;
}

std::string recordedActionJson(const RecordedAction& action)
{
    std::vector parts{std::to_string(action.seat), jsonText(action.text)};
    if (!action.card.empty())
        parts.push_back(jsonText(action.card));
    return jsonList(parts, std::identity());
}

std::string recordedRoundJson(const RecordedRound& round)
{
    JsonLine line;
    if (round.hash)
        line.add("hash", hashText(*round.hash));
    return line.raw("actions", jsonList(round.actions, recordedActionJson)).json(round.unknown);
}

} // namespace

std::uint64_t readSeed(const JsonValue& value)
{
    return readLargeNumber(value, 10, Message::tr("a seed"));
}

std::uint64_t readHash(const JsonValue& value)
{
    return readLargeNumber(value, 16, Message::tr("a hash of 16 hexadecimal digits"));
}

std::vector<RecordedSeat> readRecordedSeats(JsonFields& fields)
{
    std::vector<RecordedSeat> seats;
    fields.read("seats", seats);
    return seats;
}

RecordedGame readRecordedGame(JsonFields& fields)
{
    RecordedGame game{readSeed(fields.require("seed"))};
    fields.read("edition", game.edition, 1);
    game.seats = readRecordedSeats(fields);
    std::optional<JsonValue> unfinished;
    for (const JsonValue round : fields.require("rounds").items()) {
        if (unfinished)
            unfinished->fail(Message::tr("“%1” is missing").arg("hash"));
        if (!game.rounds.emplace_back(readRecordedRound(round)).hash)
            unfinished = round;
    }
    return game;
}

std::string recordedSeatsJson(const RecordedGame& game)
{
    return jsonList(game.seats, objectJson<RecordedSeat>);
}

std::string recordedRoundsJson(const RecordedGame& game)
{
    return jsonList(game.rounds, recordedRoundJson);
}

std::string nestedScenarioJson(const Scenario& scenario)
{
    std::string json = writeScenarioJson(scenario);
    json.pop_back();
    return json;
}

Replay readReplayJson(std::string_view json, Notices& notices)
{
    JsonDocument document(json, notices);
    JsonFields fields = readFileHeader(document.root(), {replayJsonFormat, replayJsonVersion, Message::tr("replay")});
    Replay replay;
    replay.scenario = readScenario(fields.require("scenario"));
    replay.game = readRecordedGame(fields);
    replay.scenario = asRecorded(std::move(replay.scenario), replay.game.edition);
    if (const auto account = fields.find("account"))
        replay.account = readCheckedAccount(*account, replay.game);
    fields.finish();
    return replay;
}

std::string writeReplayJson(const Replay& replay)
{
    JsonLines lines;
    lines.field("format", jsonText(replayJsonFormat));
    lines.field("version", std::to_string(replayJsonVersion));
    lines.field("edition", std::to_string(replay.game.edition));
    lines.field("seed", jsonText(std::to_string(replay.game.seed)));
    lines.list("seats", replay.game.seats, objectJson<RecordedSeat>);
    if (replay.account)
        lines.field("account", accountJson(*replay.account));
    lines.field("rounds", "[");
    for (const RecordedRound& round : replay.game.rounds)
        lines.item(recordedRoundJson(round));
    lines.endList();
    lines.field("scenario", nestedScenarioJson(withoutArt(replay.scenario)));
    return lines.finish();
}

SavedCheck readSavedCheck(const JsonValue& value)
{
    JsonFields fields(value);
    SavedCheck check;
    fields.read("name", check.name);
    fields.read("expect", check.expectations);
    check.game = readRecordedGame(fields);
    fields.finish(check.unknown);
    return check;
}

std::string savedCheckJson(const SavedCheck& check)
{
    return JsonLine()
        .add("name", check.name)
        .raw("expect", jsonList(check.expectations, objectJson<Expectation>))
        .unlessDefault("edition", check.game.edition, 1)
        .add("seed", std::to_string(check.game.seed))
        .raw("seats", recordedSeatsJson(check.game))
        .raw("rounds", recordedRoundsJson(check.game))
        .json(check.unknown);
}

} // namespace hexwright
