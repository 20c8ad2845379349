#include "balance/explain/explain_json.h"

#include "balance/count_json.h"
#include "balance/explain/causes.h"
#include "balance/explain/explain_report.h"
#include "balance/result_json.h"
#include "serial/file_header.h"
#include "serial/game_json.h"

namespace hexwright::balance {
namespace {

JsonLine lineOfThing(const Thing& thing)
{
    JsonLine line;
    line.add("what", thing.kind).add("id", thing.id).add("at", thing.at);
    return line.unlessDefault("ability", thing.ability, Ban::wholeCard);
}

JsonLine lineOfCause(const Cause& cause)
{
    JsonLine line = lineOfThing(cause.thing);
    line.add("seat", cause.seat)
        .raw("change", realJson(cause.change.value))
        .raw("low", realJson(cause.change.low))
        .raw("high", realJson(cause.change.high))
        .raw("rounds", estimateJson(cause.rounds))
        .add("games", cause.games);
    return line;
}

std::string explainedCauseJson(const Explanation& explanation, const Cause& cause)
{
    JsonLine line = lineOfCause(cause);
    line.add("text", causeText(explanation, cause).english()).raw("changes", jsonList(cause.changes, estimateJson));
    if (cause.game)
        line.add("game", *cause.game).add("gameSeed", std::to_string(deriveSeed(explanation.plan.seed, *cause.game)));
    return line.json();
}

std::string trialJson(const Trial& trial)
{
    const Thing& thing = trial.thing;
    return lineOfThing(thing)
        .add("twins", thing.twins)
        .unlessDefault("places", thing.places)
        .unlessDefault("seats", thing.seats)
        .unlessDefault("amount", thing.amount)
        .unlessDefault("instead", thing.instead)
        .add("games", trial.games)
        .raw("flips", jsonList(trial.seats,
                               [](const Flips& flips) {
                                   return countsJson({flips.gained, flips.lost, flips.gainedGame, flips.lostGame});
                               }))
        .raw("roundsAdded", jsonList(trial.roundsAdded.counts(),
                                     [](const auto& entry) { return countsJson({entry.first, entry.second}); }))
        .add("hash", hashText(trial.hash))
        .add("finished", trial.finished)
        .unlessDefault("problem", trial.problem.english())
        .json();
}

/// The scenario has all that phraseOf() looks up.
bool isThingOf(const Thing& thing, const Scenario& scenario)
{
    const auto liesAmong = [&](const auto& list) {
        return !thing.places.empty() && std::ranges::max(thing.places) < std::ssize(list);
    };
    const auto card = std::ranges::find(scenario.cards, thing.id, &Card::id);
    const auto hasHero = [&](int place) { return !heroesOf(scenario.pieces[place]).empty(); };
    switch (thing.kind) {
    case ThingKind::Piece:
    case ThingKind::Start:
    case ThingKind::Rad:
    case ThingKind::Loadout: return liesAmong(scenario.pieces) && !thing.at.empty();
    case ThingKind::Hero: return liesAmong(scenario.pieces) && std::ranges::all_of(thing.places, hasHero);
    case ThingKind::Wave: return liesAmong(scenario.waves) && !thing.at.empty();
    case ThingKind::Lane: return liesAmong(scenario.lanes);
    case ThingKind::Trigger: return liesAmong(scenario.triggers);
    case ThingKind::Terrain: return !thing.at.empty();
    case ThingKind::Card:
    case ThingKind::DeckCard: return card != scenario.cards.end();
    case ThingKind::Ability:
        return card != scenario.cards.end() && thing.ability >= 0 && thing.ability < std::ssize(card->abilities);
    case ThingKind::MovingFirst: break;
    }
    return true;
}

Message readProblem(JsonFields& fields)
{
    std::string problem;
    fields.read("problem", problem);
    return Message::verbatim(problem);
}

Trial readTrial(const JsonValue& value, const Explanation& explanation, const Scenario& seated)
{
    JsonFields fields(value);
    Trial trial;
    Thing& thing = trial.thing;
    thing.kind = fields.require("what").keyword<ThingKind>();
    thing.twins = fields.require("twins").keyword<Twins>();
    fields.read("id", thing.id);
    fields.read("at", thing.at);
    fields.read("places", thing.places, 0, std::numeric_limits<int>::max());
    fields.read("seats", thing.seats, 0, limits::seats);
    fields.read("ability", thing.ability);
    fields.read("amount", thing.amount);
    fields.read("instead", thing.instead);
    if (!isThingOf(thing, seated))
        value.fail(Message::tr("the scenario has no such thing"));

    trial.games = readCount(fields.require("games"), explanation.tally.games);
    for (const JsonValue& seat : partsOf(fields.require("flips"), explanation.seats.size())) {
        const std::vector<std::int64_t> row = readCounts(seat, 4, trial.games);
        if (row[0] + row[1] > trial.games)
            seat.fail(Message::tr("these counts do not add up to the number of games"));
        trial.seats.push_back({row[0], row[1], row[2], row[3]});
    }
    const JsonValue rounds = fields.require("roundsAdded");
    for (const JsonValue entry : rounds.items()) {
        const std::vector<JsonValue> row = partsOf(entry, 2);
        trial.roundsAdded.add(row[0].integer(-limits::number, limits::number), readCount(row[1], trial.games));
    }
    if (trial.roundsAdded.total() != trial.games)
        rounds.fail(Message::tr("these counts do not add up to the number of games"));
    trial.hash = readHash(fields.require("hash"));
    fields.read("finished", trial.finished);
    trial.problem = readProblem(fields);
    return trial;
}

std::string boutJson(const Bout& bout, std::span<const SeatTeam> seats)
{
    const auto banJson = [](const Ban& ban) {
        return JsonLine()
            .add("seat", ban.seat)
            .add("card", ban.card)
            .unlessDefault("ability", ban.ability, Ban::wholeCard)
            .json();
    };
    JsonLine line;
    line.add("labels", bout.labels)
        .add("bots", bout.lineup.bots)
        .unlessDefault("heroes", bout.lineup.heroes)
        .unlessDefault("rotateBots", bout.lineup.rotateBots)
        .unlessDefault("rotateHeroes", bout.lineup.rotateHeroes)
        .raw("bans", jsonList(bout.bans, banJson))
        .add("finished", bout.finished)
        .unlessDefault("problem", bout.problem.english());
    writeOutcomes([&](std::string_view key, std::string_view json) { line.raw(key, json); }, bout.tally, seats);
    return line.json();
}

Bout readBout(const JsonValue& value, const Explanation& explanation)
{
    JsonFields fields(value);
    Bout bout;
    fields.read("labels", bout.labels);
    fields.read("bots", bout.lineup.bots);
    fields.read("heroes", bout.lineup.heroes);
    fields.read("rotateBots", bout.lineup.rotateBots);
    fields.read("rotateHeroes", bout.lineup.rotateHeroes);
    fields.readList("bans", bout.bans, [](const JsonValue& item) {
        JsonFields banned(item);
        Ban ban{banned.require("seat").integer(0, limits::seats), std::string(banned.require("card").text())};
        banned.read("ability", ban.ability);
        return ban;
    });
    fields.read("finished", bout.finished);
    bout.problem = readProblem(fields);
    std::vector<SeatTeam> seats;
    bout.tally = readOutcomes(fields, seats);
    if (seats != explanation.seats)
        value.fail(Message::tr("it has other seats"));
    return bout;
}

/// Also an empty one.
void writeListOf(JsonLines& lines, std::string_view key, const auto& items, const auto& toJson)
{
    lines.field(key, items.empty() ? "[]" : "[");
    for (const auto& item : items)
        lines.item(toJson(item));
    if (!items.empty())
        lines.endList();
}

} // namespace

std::string writeExplainJson(const Explanation& explanation, const std::optional<Pace>& pace)
{
    JsonLines lines;
    const AddField add = [&](std::string_view key, std::string_view json) { lines.field(key, json); };
    add("format", jsonText(explainJsonFormat));
    add("version", std::to_string(explainJsonVersion));
    writeOrigin(add, *explanation.scenario, explanation.fingerprint, explanation.revision);
    writePlan(add, explanation.plan, explanation.shard);
    writePace(add, pace);
    add("focus", jsonText(nameOf(explanation.focus)));
    add("complete", explanation.complete() ? "true" : "false");
    add("timedOut", explanation.timedOut ? "true" : "false");
    add("games", std::to_string(explanation.games()));
    add("hash", jsonText(hashText(explanation.hash())));

    const auto figuresJson = [](const Cause& cause) { return lineOfCause(cause).json(); };
    writeListOf(lines, "causes", causesOf(explanation),
                [&](const Cause& cause) { return explainedCauseJson(explanation, cause); });
    const Coverage coverage = coverageOf(explanation);
    add("coverage", JsonLine()
                        .add("suspects", coverage.suspects)
                        .add("twins", coverage.twins)
                        .add("open", coverage.open)
                        .add("untried", coverage.untried)
                        .raw("mostOverlooked", realJson(coverage.mostOverlooked))
                        .json());
    writeListOf(lines, "length", causesOfLengthOf(explanation), figuresJson);
    writeListOf(lines, "worths", worthsOf(explanation), figuresJson);
    writeListOf(lines, "trials", explanation.trials, trialJson);
    writeListOf(lines, "bouts", explanation.bouts, [&](const Bout& bout) { return boutJson(bout, explanation.seats); });
    add("baseline", indentedJson(writeBatchJson(explanation.baseline(), pace)));
    return lines.finish();
}

std::string causesJson(const Explanation& explanation)
{
    return jsonList(causesOf(explanation), [&](const Cause& cause) { return explainedCauseJson(explanation, cause); });
}

Explanation readExplainJson(const JsonValue& root)
{
    JsonFields fields = readFileHeader(root, {explainJsonFormat, explainJsonVersion, Message::tr("explanation")});
    BatchResult baseline = readBatchJson(fields.require("baseline"));
    Explanation result{.scenario = baseline.scenario,
                       .fingerprint = baseline.fingerprint,
                       .revision = baseline.revision,
                       .seats = baseline.seats,
                       .tally = std::move(baseline.tally),
                       .solvedWinner = baseline.solvedWinner};
    std::tie(result.plan, result.shard) = readPlan(fields);
    result.plan.expertGames.reset(); // only a batch plays the other skills
    if (result.seats.empty())
        root.fail(Message::tr("the scenario has no start, so there is no win to explain"));
    fields.read("focus", result.focus);
    fields.read("timedOut", result.timedOut);
    const Scenario seated = withHeroesSeated(*result.scenario, result.plan.lineup);
    for (const JsonValue item : fields.require("trials").items())
        result.trials.push_back(readTrial(item, result, seated));
    for (const JsonValue item : fields.require("bouts").items())
        result.bouts.push_back(readBout(item, result));
    return result;
}

} // namespace hexwright::balance
