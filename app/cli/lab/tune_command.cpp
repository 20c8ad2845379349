#include "balance/explain/explain_json.h"
#include "balance/result_json.h"
#include "balance/tune/confirmation.h"
#include "cli/console.h"
#include "cli/lab/long_run.h"
#include "cli/lab/output.h"
#include "formats/formats.h"
#include "model/limits.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"
#include "report/sweep_forms.h"

#include <QElapsedTimer>
namespace hexwright::cli {
namespace {

const CliParameter tuneSecondsOption{"--max-seconds", "S",
                                     Message::tr("The longest that it may take; 55 for each suggestion unless given")};
const CliParameter tuneGamesOption{"--max-games", "N",
                                   Message::tr("The most games that it may play; 2000000 unless given")};
const CliParameter tuneCountOption{
    "--suggestions", "N", Message::tr("Looks for up to N different changes, and writes the first; 1 unless given")};
const CliParameter tuneKeepOption{
    "--keep", "A,B",
    Message::tr("Leaves these as they are: pieces, tiles, size, lanes, cards, decks, waves, triggers, options"),
    CliParameter::Repeated};
const CliParameter tuneCardsFlag{"--cards",
                                 Message::tr("May change the numbers of cards, as it does unless they are kept")};
const CliParameter tuneExpertOption{
    "--expert-games", "N", Message::tr("How often experts play a change, as far as the time allows; 60 unless given")};
const CliParameter tuneCausesOption{"--causes", "FILE",
                                    Message::tr("Starts from this result of “explain”, such as one of a cluster")};

balance::KeptParts keptPartsFrom(const Arguments& arguments)
{
    const auto names = namesOf(balance::TunedPart{});
    balance::KeptParts kept;
    for (const std::string& list : arguments.all(tuneKeepOption)) {
        for (const QString& item : QString::fromStdString(list).split(',')) {
            const std::string name = item.trimmed().toLower().toStdString();
            if (const auto part = fromName<balance::TunedPart>(name))
                kept.insert(*part);
            else if (!name.empty())
                throw Error(Message::tr("“%1” is none of %2").arg(name).arg(joined(names)),
                            Message::verbatim(tuneKeepOption.names));
        }
    }
    if (arguments.has(tuneCardsFlag) && kept.contains(balance::TunedPart::Cards))
        throw Error(Message::tr("--cards does not go with --keep cards"));
    return kept;
}

std::optional<balance::Explanation> explanationFrom(const Arguments& arguments, const Scenario& scenario)
{
    if (!arguments.has(tuneCausesOption))
        return std::nullopt;
    const QString path = arguments.path(tuneCausesOption);
    const balance::AnyResult result = readResultFile(path).result;
    return namingFile(path, [&] {
        const auto* explanation = std::get_if<balance::Explanation>(&result);
        if (explanation == nullptr || explanation->shard != balance::Shard{})
            throw Error(Message::tr("this is not the whole result of “explain”"));
        if (explanation->fingerprint != balance::fingerprintOf(scenario))
            throw Error(Message::tr("this explains another scenario, or another version of it"));
        return *explanation;
    });
}

/// An aim in minutes must not be dropped for want of time.
std::optional<balance::Pace> paceToTune(const InputScenario& input, const Arguments& arguments, double seconds)
try {
    return paceOf(input, arguments, balance::PacedGames::OfVariants, {}, balance::deadlineForPace(seconds));
} catch (const Cancelled&) {
    if (arguments.has(minutesBandOption) || (input.scenario.targets.minutes && !arguments.has(roundsBandOption)))
        throw Error(Message::tr("the time is too short for the games that measure the pace; raise --max-seconds"));
    return std::nullopt;
}

/// A length that is asked for stands in for both of the scenario's.
Scenario withLengthAsked(Scenario scenario, const Arguments& arguments, bool hasPace)
{
    if (arguments.has(minutesBandOption) && !hasPace)
        throw Error(Message::tr("--minutes needs a pace: give --minutes-per-round, or record playtests"));
    if (arguments.has(minutesBandOption) || arguments.has(roundsBandOption)) {
        scenario.targets.minutes = bandFrom(arguments, minutesBandOption);
        scenario.targets.rounds = bandFrom(arguments, roundsBandOption);
    }
    return scenario;
}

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

std::string tweakJson(const balance::Tweak& tweak)
{
    const auto numberJson = [](const balance::ChangedNumber& number) {
        return JsonLine().add("path", number.path).add("from", number.from).add("to", number.to).json();
    };
    JsonLine line;
    line.add("kind", tweak.kind).add("title", tweak.title.english());
    return line.add("from", tweak.from).add("to", tweak.to).raw("numbers", jsonList(tweak.numbers, numberJson)).json();
}

void writeSuggestion(const auto& field, const balance::Suggestion& suggestion)
{
    const auto englishJson = [](const Message& text) { return jsonText(text.english()); };
    field("edits", jsonList(suggestion.tweaks, tweakJson));
    field("newWarnings", jsonList(suggestion.newWarnings, englishJson));
    field("oldErrors", jsonList(suggestion.oldErrors, englishJson));
    field("confirmed", beforeAndAfterJson(suggestion.games, suggestion.seats));
    field("secondBot", suggestion.expertGames ? beforeAndAfterJson(*suggestion.expertGames, suggestion.seats) : "null");
    field("experts", jsonText(nameOf(suggestion.experts)));
}

std::string lengthTrialJson(const balance::LengthTrial& trial)
{
    return JsonLine().raw("edit", tweakJson(trial.tweak)).raw("rounds", balance::estimateJson(trial.rounds)).json();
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
    json.field("causes", tuning.diagnosis.ofWins ? causesJson(*tuning.diagnosis.ofWins) : "[]");
    json.field("setsLength", jsonList(tuning.diagnosis.lengthTrials, lengthTrialJson));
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
    balance::TuneRequest request{.seed = seedFrom(arguments),
                                 .bots = botsFrom(arguments),
                                 .kept = keptPartsFrom(arguments),
                                 .threads = threadsFrom(arguments)};
    request.maxGames = arguments.integer(tuneGamesOption, 1, limits::games).value_or(request.maxGames);
    constexpr int mostSuggestions = 10;
    request.wanted = arguments.integer(tuneCountOption, 1, mostSuggestions).value_or(request.wanted);
    request.expertGames =
        arguments.integer(tuneExpertOption, 0, balance::mostConfirmingGames).value_or(request.expertGames);
    const double seconds = secondsFrom(arguments, tuneSecondsOption, balance::secondsForSuggestion * request.wanted);
    const InputScenario input = readInputScenario(arguments);
    const QString output = arguments.path(outputOption);
    refuseToOverwrite(output, input.path);
    if (arguments.has(tuneCausesOption))
        refuseToOverwrite(output, arguments.path(tuneCausesOption));
    formatToWrite(output, {});
    checkWritable(output);
    // Writing the file will take about as long as reading it did.
    const qint64 toWrite = clock.elapsed();
    request.pace = paceToTune(input, arguments, seconds);
    request.explanation = explanationFrom(arguments, input.scenario);
    const Scenario aimed = withLengthAsked(input.scenario, arguments, request.pace.has_value());
    request.maxSeconds = seconds - static_cast<double>(clock.elapsed() + toWrite) / 1000;

    const balance::Tuning tuning = namingFile(input.path, [&] {
        const LongRun run;
        request.progress = run.progress();
        return balance::tune(aimed, request);
    });
    const bool writes = tuning.verdict != TuneVerdict::NothingHelps;
    if (writes) {
        Scenario written = tuning.suggestions.empty() ? input.scenario : tuning.suggestions[0].scenario;
        written.targets = input.scenario.targets;
        printNotices(writeScenarioFile(written, output));
    }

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
            "duel.json --minutes 45 --minutes-per-round 1.5 -o longer.json",
            {sourceArgument, scenarioOption, botsOption, tuneSecondsOption, tuneGamesOption, tuneCountOption,
             tuneKeepOption, tuneCardsFlag, tuneExpertOption, tuneCausesOption, minutesBandOption, roundsBandOption,
             seedOption, setOptions, threadsOption, paceOption, outputOption},
            runTune,
            true};
}

} // namespace hexwright::cli
