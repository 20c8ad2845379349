#include "balance/tune/confirmation.h"
#include "cli/lab/long_run.h"
#include "cli/lab/slurm_options.h"
#include "cli/lab/tune_output.h"
#include "model/limits.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"
#include "report/sweep_forms.h"

#include <QElapsedTimer>

namespace hexwright::cli {
namespace {

const CliParameter tuneSecondsOption{
    "--max-seconds", "S",
    Message::tr("The longest that it may take; 55 for each suggestion unless given, and no limit for a shard")};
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

ExitStatus runTune(const Arguments& arguments)
{
    QElapsedTimer clock;
    clock.start();
    balance::TuneRequest request{
        .seed = seedFrom(arguments), .bots = botsFrom(arguments), .kept = keptPartsFrom(arguments)};
    request.maxGames = arguments.integer(tuneGamesOption, 1, limits::games).value_or(request.maxGames);
    request.wanted = arguments.integer(tuneCountOption, 1, balance::mostSuggestions).value_or(request.wanted);
    request.expertGames =
        arguments.integer(tuneExpertOption, 0, balance::mostConfirmingGames).value_or(request.expertGames);
    const double seconds = secondsFrom(arguments, tuneSecondsOption, balance::secondsForSuggestion * request.wanted);
    const balance::Shard shard = shardFrom(arguments);
    const int threads = threadsFrom(arguments);
    const bool onCluster = wantsSlurm(arguments);
    const InputScenario input = readInputScenario(arguments);
    checkTuneFile(arguments, QStringList{input.path} + arguments.paths(tuneCausesOption));
    // Writing the file will take about as long as reading it did.
    const qint64 toWrite = clock.elapsed();
    // The shards of a run have to ask for the same, whatever their machines' speed.
    const bool inParts = onCluster || arguments.has(shardOption);
    request.pace = inParts ? paceOf(input, arguments) : paceToTune(input, arguments, seconds);
    request.explanation = explanationFrom(arguments, input.scenario);
    if (arguments.has(minutesBandOption) && !request.pace)
        throw Error(Message::tr("--minutes needs a pace: give --minutes-per-round, or record playtests"));
    if (inParts)
        request.maxSeconds = arguments.has(tuneSecondsOption) ? std::optional(seconds) : std::nullopt;
    else
        request.maxSeconds = seconds - static_cast<double>(clock.elapsed() + toWrite) / 1000;

    balance::TuneRun run{.scenario = std::make_shared<const Scenario>(input.scenario)};
    run.minutes = bandFrom(arguments, minutesBandOption);
    run.rounds = bandFrom(arguments, roundsBandOption);
    run.request = request;
    run = namingFile(input.path, [&] {
        const LongRun longRun;
        if (onCluster) // it is only checked here
            std::ignore = longRun.progress().cancel();
        return tuned(std::move(run), threads, longRun.progress(), shard);
    });
    if (onCluster)
        return submitToSlurm({std::move(run), request.pace}, {}, arguments);
    return outputTuning(run, arguments);
}

} // namespace

Command tuneCommand()
{
    return {"tune",
            Message::tr("Find a small change that brings a scenario to its targets, or makes its seats even"),
            "duel.json --minutes 45 --minutes-per-round 1.5 -o longer.json",
            {sourceArgument, scenarioOption, botsOption,       tuneSecondsOption, tuneGamesOption,   tuneCountOption,
             tuneKeepOption, tuneCardsFlag,  tuneExpertOption, tuneCausesOption,  minutesBandOption, roundsBandOption,
             seedOption,     setOptions,     threadsOption,    paceOption,        shardOption,       slurmOption,
             shardsOption,   sbatchOptions,  outputOption},
            runTune,
            true};
}

} // namespace hexwright::cli
