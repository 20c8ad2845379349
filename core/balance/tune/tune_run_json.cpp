#include "balance/tune/tune_run_json.h"

#include "balance/count_json.h"
#include "balance/explain/explain_json.h"
#include "balance/result_json.h"
#include "balance/tune/chain_json.h"
#include "balance/tune/confirmation.h"
#include "balance/tune/tuning_json.h"
#include "model/without_art.h"
#include "serial/file_header.h"
#include "serial/game_json.h"
#include "serial/scenario_json.h"

namespace hexwright::balance {
namespace {

std::string tuneRequestJson(const TuneRun& run)
{
    const TuneRequest& request = run.request;
    JsonLine line;
    line.add("suggestions", request.wanted).add("expertGames", request.expertGames);
    line.raw("keep", jsonList(request.kept, [](TunedPart part) { return jsonText(nameOf(part)); }));
    if (request.maxSeconds)
        line.raw("maxSeconds", optionText(*request.maxSeconds));
    if (run.minutes)
        line.raw("minutes", jsonNumbers({run.minutes->least, run.minutes->most}));
    if (run.rounds)
        line.raw("rounds", jsonNumbers({run.rounds->least, run.rounds->most}));
    return line.json();
}

std::optional<Band> readAskedBand(const std::optional<JsonValue>& value)
{
    if (!value)
        return std::nullopt;
    const std::vector<JsonValue> ends = partsOf(*value, 2);
    const int least = ends[0].integer(0, limits::number);
    return Band{least, ends[1].integer(least, limits::number)};
}

void readTuneRequest(const JsonValue& value, TuneRun& run)
{
    JsonFields fields(value);
    TuneRequest& request = run.request;
    request.wanted = fields.require("suggestions").integer(1, mostSuggestions);
    request.expertGames = readCount(fields.require("expertGames"), mostConfirmingGames);
    for (const JsonValue part : fields.require("keep").items())
        request.kept.insert(part.keyword<TunedPart>());
    const std::optional<JsonValue> seconds = fields.find("maxSeconds");
    request.maxSeconds = seconds ? std::optional(seconds->real()) : std::nullopt;
    run.minutes = readAskedBand(fields.find("minutes"));
    run.rounds = readAskedBand(fields.find("rounds"));
}

std::string nomineeJson(const Nominee& nominee)
{
    JsonLine line;
    return line.add("meetsAim", nominee.meetsAim)
        .add("score", nominee.score)
        .raw("edits", chainJson(nominee.chain))
        .json();
}

Nominee readNominee(const JsonValue& value, const TuneRun& run)
{
    JsonFields fields(value);
    Nominee nominee{.chain = readChain(fields.require("edits"), *run.scenario, run.request.kept),
                    .shard = run.shard.index};
    fields.read("meetsAim", nominee.meetsAim);
    fields.read("score", nominee.score);
    return nominee;
}

} // namespace

std::string writeTuneJson(const TuneRun& run)
{
    JsonLines lines;
    const AddField add = [&](std::string_view key, std::string_view json) { lines.field(key, json); };
    add("format", jsonText(tuneJsonFormat));
    add("version", std::to_string(tuneJsonVersion));
    writeOrigin(add, *run.scenario, run.fingerprint, run.revision);
    writePlan(add, run.plan, run.shard);
    writePace(add, run.request.pace);
    add("request", tuneRequestJson(run));
    add("complete", run.finished ? "true" : "false");
    add("games", std::to_string(run.shortlist.gamesPlayed));
    add("verdict", jsonText(nameOf(run.verdict)));
    add("editsTried", std::to_string(run.shortlist.editsTried));
    add("cutShort", run.shortlist.cutShort ? "true" : "false");
    lines.list("changes", run.shortlist.nominees, nomineeJson);
    if (run.tuning)
        add("answer", indentedJson(tuningJson(*run.tuning, run.scenario->name, "")));
    if (run.request.explanation)
        add("explanation", indentedJson(writeExplainJson(*run.request.explanation)));
    // The merge of shards writes the changed scenario, art and all. A whole answer has done that already.
    const bool isAnswered = run.finished && run.shard == Shard();
    add("scenario", nestedScenarioJson(isAnswered ? withoutArt(*run.scenario) : *run.scenario));
    return lines.finish();
}

TuneRun readTuneJson(const JsonValue& root)
{
    JsonFields fields = readFileHeader(root, {tuneJsonFormat, tuneJsonVersion, Message::tr("tuning")});
    TuneRun run{.scenario = std::make_shared<const Scenario>(readScenario(fields.require("scenario")))};
    run.fingerprint = readHash(fields.require("fingerprint"));
    std::tie(run.plan, run.shard) = readPlan(fields);
    run.request.seed = run.plan.seed;
    run.request.bots = run.plan.lineup.bots;
    run.request.maxGames = run.plan.games;
    run.request.pace = readPace(fields);
    readTuneRequest(fields.require("request"), run);
    if (const std::optional<JsonValue> explanation = fields.find("explanation"))
        run.request.explanation = readExplainJson(*explanation);
    fields.read("complete", run.finished);
    fields.read("verdict", run.verdict);
    run.shortlist.gamesPlayed = readCount(fields.require("games"));
    run.shortlist.editsTried = readCount(fields.require("editsTried"));
    fields.read("cutShort", run.shortlist.cutShort);
    fields.readList("changes", run.shortlist.nominees, [&](const JsonValue& item) {
        // Edits take for granted a scenario that can be played.
        if (run.shortlist.nominees.empty())
            item.check([&] { std::ignore = Batch(*run.scenario, run.plan); });
        return readNominee(item, run);
    });
    return run;
}

} // namespace hexwright::balance
