#include "balance/result_json.h"
#include "balance/tune/tune.h"
#include "cli/console.h"
#include "cli/lab/long_run.h"
#include "cli/lab/output.h"
#include "formats/formats.h"
#include "model/limits.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"

#include <QElapsedTimer>
namespace hexwright::cli {
namespace {

const CliParameter tuneSecondsOption{"--max-seconds", "S",
                                     Message::tr("The longest that it may take; 25 unless given")};
const CliParameter tuneGamesOption{"--max-games", "N",
                                   Message::tr("The most games that it may play; 2000000 unless given")};
const CliParameter tuneCountOption{
    "--suggestions", "N", Message::tr("Looks for up to N different changes, and writes the first; 1 unless given")};
const CliParameter tuneCardsFlag{"--cards",
                                 Message::tr("May change the numbers of cards, tile types and abilities too")};

std::string tunedOutcomesJson(const balance::Tally& tally, std::span<const balance::SeatTeam> seats)
{
    JsonLine line;
    balance::writeOutcomes([&](std::string_view key, std::string_view json) { line.raw(key, json); }, tally, seats);
    return line.json();
}

std::string beforeAndAfterJson(const balance::BeforeAndAfter& games, std::span<const balance::SeatTeam> seats)
{
    return JsonLine()
        .add("seed", std::to_string(games.plan.seed))
        .add("bots", games.plan.lineup.bots)
        .raw("before", tunedOutcomesJson(games.before, seats))
        .raw("after", tunedOutcomesJson(games.after, seats))
        .json();
}

void writeSuggestion(const auto& field, const balance::Suggestion& suggestion)
{
    const auto tweakJson = [](const balance::Tweak& tweak) {
        JsonLine line;
        line.add("kind", tweak.kind).add("title", tweak.title.english());
        return line.add("from", tweak.from).add("to", tweak.to).json();
    };
    const auto englishJson = [](const Message& text) { return jsonText(text.english()); };
    field("edits", jsonList(suggestion.tweaks, tweakJson));
    field("newWarnings", jsonList(suggestion.newWarnings, englishJson));
    field("oldErrors", jsonList(suggestion.oldErrors, englishJson));
    field("confirmed", beforeAndAfterJson(suggestion.games, suggestion.seats));
    field("secondBot", suggestion.secondBot ? beforeAndAfterJson(*suggestion.secondBot, suggestion.seats) : "null");
    field("secondBotDisagrees", suggestion.secondBotDisagrees ? "true" : "false");
}

std::string otherSuggestionJson(const balance::Suggestion& suggestion)
{
    JsonLine line;
    writeSuggestion([&](std::string_view key, std::string_view json) { line.raw(key, json); }, suggestion);
    return line.json();
}

std::string tuningJson(const balance::Tuning& tuning, const std::string& scenario, const std::string& file)
{
    JsonLines json;
    json.field("scenario", jsonText(scenario));
    json.field("verdict", jsonText(nameOf(tuning.verdict)));
    json.field("summary", jsonText(tuning.summary.text.english()));
    json.field("file", file.empty() ? "null" : jsonText(file));
    json.field("editsTried", std::to_string(tuning.editsTried));
    json.field("gamesPlayed", std::to_string(tuning.gamesPlayed));
    json.field("cutShort", tuning.cutShort ? "true" : "false");
    json.field("bots", jsonList(tuning.plan.lineup.bots, jsonText));
    json.field("asItIs", tunedOutcomesJson(tuning.before, tuning.seats));
    if (tuning.suggestions.empty())
        json.field("edits", "[]");
    else
        writeSuggestion([&](std::string_view key, std::string_view value) { json.field(key, value); },
                        tuning.suggestions.front());
    const auto others = std::span(tuning.suggestions).subspan(tuning.suggestions.empty() ? 0 : 1);
    json.field("others", jsonList(others, otherSuggestionJson));
    return json.finish();
}

ExitStatus runTune(const Arguments& arguments)
{
    using balance::TuneVerdict;
    QElapsedTimer clock;
    clock.start();
    const double seconds = secondsFrom(arguments, tuneSecondsOption, *balance::TuneRequest().maxSeconds);
    balance::TuneRequest request{.seed = seedFrom(arguments),
                                 .bots = botsFrom(arguments),
                                 .allowed = {.cards = arguments.has(tuneCardsFlag)},
                                 .threads = threadsFrom(arguments)};
    request.maxGames = arguments.integer(tuneGamesOption, 1, limits::games).value_or(request.maxGames);
    constexpr int mostSuggestions = 10;
    request.wanted = arguments.integer(tuneCountOption, 1, mostSuggestions).value_or(request.wanted);
    const InputScenario input = readInputScenario(arguments);
    const QString output = arguments.path(outputOption);
    refuseToOverwrite(output, input.path);
    formatToWrite(output, {});
    checkWritable(output);
    request.pace = paceOf(input, arguments);
    // Writing the file will take about as long as reading it did.
    request.maxSeconds = seconds - 2 * static_cast<double>(clock.elapsed()) / 1000;

    const balance::Tuning tuning = namingFile(input.path, [&] {
        const LongRun run;
        request.progress = run.progress();
        return balance::tune(input.scenario, request);
    });
    const bool writes = tuning.verdict != TuneVerdict::NothingHelps;
    if (writes)
        printNotices(
            writeScenarioFile(tuning.suggestions.empty() ? input.scenario : tuning.suggestions[0].scenario, output));

    if (arguments.has(jsonFlag)) {
        printJson(tuningJson(tuning, input.scenario.name, writes ? output.toStdString() : ""));
    } else {
        printReport(tuning.report);
        printLine();
        if (writes) {
            printLine((tuning.suggestions.empty() ? Message::tr("Wrote the scenario to %1, unchanged")
                                                  : Message::tr("Wrote the changed scenario to %1"))
                          .arg(output.toStdString()));
        } else {
            printLine(Message::tr("No file was written"));
        }
    }
    if (request.progress.cancelled())
        return ExitStatus::Stopped;
    return tuning.verdict == TuneVerdict::AlreadyFine || tuning.verdict == TuneVerdict::Found ? ExitStatus::Done
                                                                                              : ExitStatus::AnswerIsNo;
}

} // namespace

Command tuneCommand()
{
    return {"tune",
            Message::tr("Find a small change that brings a scenario to its targets, or makes its seats even"),
            "duel.json --bots rush -o fair.json",
            {sourceArgument, scenarioOption, botsOption, tuneSecondsOption, tuneGamesOption, tuneCountOption,
             tuneCardsFlag, seedOption, setOptions, threadsOption, paceOption, outputOption},
            runTune,
            true};
}

} // namespace hexwright::cli
