#include "balance/explain/explain.h"
#include "cli/console.h"
#include "cli/lab/keep_result.h"
#include "cli/lab/long_run.h"
#include "cli/lab/output.h"
#include "cli/lab/slurm_options.h"
#include "qtbase/paths.h"

#include <QElapsedTimer>

namespace hexwright::cli {
namespace {

const CliParameter explainSecondsOption{
    "--max-seconds", "S", Message::tr("The longest that it may take; 50 unless this or --games is given")};
const CliParameter thingGamesOption{gamesOption.names, "N",
                                    Message::tr("The most games that one thing gets; 4000 unless given")};

/// Whoever names a number of games, or shares them out, wants them all.
std::optional<double> explainSecondsFrom(const Arguments& arguments)
{
    const bool inParts = arguments.has(shardOption) || arguments.has(slurmOption);
    if (inParts && arguments.has(explainSecondsOption))
        throw Error(Message::tr("a shard that is cut short cannot be merged; give --games in place of --max-seconds"));
    if (!arguments.has(explainSecondsOption) && (inParts || arguments.has(thingGamesOption)))
        return std::nullopt;
    return secondsFrom(arguments, explainSecondsOption, balance::defaultExplainSeconds);
}

std::optional<balance::Pace> paceToExplain(const InputScenario& input, const Arguments& arguments,
                                           std::optional<double> seconds)
try {
    return paceOf(input, arguments, balance::PacedGames::OfScenario, {},
                  seconds ? balance::deadlineForPace(*seconds) : balance::Deadline());
} catch (const Cancelled&) {
    printNotices(
        {{Message::tr("the time was too short for the games that measure the pace, so minutes are left out")}});
    return std::nullopt;
}

ExitStatus runExplain(const Arguments& arguments)
{
    QElapsedTimer clock;
    clock.start();
    const std::int64_t games =
        arguments.integer(thingGamesOption, 1, balance::mostExplainGames).value_or(balance::defaultExplainGames);
    balance::Plan plan = planFrom(arguments);
    plan.games = games;
    const balance::Shard shard = shardFrom(arguments);
    const int threads = threadsFrom(arguments);
    const bool onCluster = wantsSlurm(arguments);
    std::optional<double> seconds = explainSecondsFrom(arguments);
    const InputScenario input = readInputScenario(arguments);
    checkResultFile(arguments, {input.path});
    balance::Explanation result = namingFile(
        input.path, [&] { return unplayedExplanation(input.scenario, plan, balance::Focus::Everything, shard); });
    if (onCluster)
        return submitToSlurm(input, std::move(result), arguments);

    // Writing the result will take about as long as reading the scenario did.
    const qint64 toWrite = clock.elapsed();
    const std::optional<balance::Pace> pace = paceToExplain(input, arguments, seconds);
    if (seconds)
        seconds = 0.98 * *seconds - static_cast<double>(clock.elapsed() + toWrite) / 1000;
    result.revision = input.revision;
    result = namingFile(input.path, [&] {
        const LongRun run;
        return explain(std::move(result), {threads, run.progress(), seconds});
    });
    const bool answered = result.timedOut || result.complete();
    const balance::AnyResult played = std::move(result);
    const ResultForms forms = formsOf(played, pace);
    keepIfWanted(played, forms, arguments);
    outputResult(forms, arguments);
    return answered ? ExitStatus::Done : ExitStatus::Stopped;
}

} // namespace

Command explainCommand()
{
    return {"explain",
            Message::tr("Say what decides a scenario, by playing it again without each of its things"),
            "duel.json --heroes warden,breaker -o why.html",
            {sourceArgument, scenarioOption, explainSecondsOption, thingGamesOption, seedOption, botsOption,
             heroesOption, rotateOption, setOptions, threadsOption, paceOption, shardOption, slurmOption, shardsOption,
             sbatchOptions, noKeepFlag, resultOption},
            runExplain,
            true};
}

} // namespace hexwright::cli
