#include "cli/console.h"
#include "cli/lab/keep_result.h"
#include "cli/lab/long_run.h"
#include "cli/lab/output.h"
#include "cli/lab/playtest_pace.h"
#include "cli/lab/slurm_options.h"
#include "qtbase/paths.h"
#include "report/summary_forms.h"

namespace hexwright::cli {
namespace {

const CliParameter projectCheckFlag{
    checkFlag.names, Message::tr("Exits with 1 if a target is missed; without --scenario, checks all of a project")};

std::optional<balance::Pace> paceToCheck(const InputScenario& input, const Arguments& arguments,
                                         const Progress& progress)
try {
    if (!input.scenario.targets.minutes)
        return balance::exactPaceOr(input.scenario, assumedPace(arguments));
    const std::optional<balance::Pace> pace = paceOf(input, arguments, balance::PacedGames::OfScenario, progress);
    noteIfNoPace(input.scenario, pace, arguments);
    return pace;
} catch (const Cancelled&) {
    return std::nullopt; // the check that follows tells that it was stopped
}

ExitStatus checkAllTargets(const std::vector<InputScenario>& inputs, const Arguments& arguments)
{
    const balance::Plan plan = planFrom(arguments);
    const int threads = threadsFrom(arguments);
    std::vector<balance::TargetCheck> checks;
    {
        const LongRun run;
        for (const InputScenario& input : inputs) {
            const Progress part = run.progress().part(std::ssize(checks), std::ssize(inputs));
            const std::optional<balance::Pace> pace = paceToCheck(input, arguments, part.between(0, 0, 1));
            checks.push_back(checkTargets(input.scenario, plan, {threads, part}, pace));
        }
    }
    outputResult(overviewForms(checks), arguments);
    noteIfNoTargets(std::ranges::any_of(checks, &balance::TargetCheck::hasTargets), arguments);
    if (!std::ranges::all_of(checks, &balance::TargetCheck::complete))
        return ExitStatus::Stopped;
    return std::ranges::any_of(checks, &balance::TargetCheck::missed) ? ExitStatus::AnswerIsNo : ExitStatus::Done;
}

ExitStatus balanceOne(const InputScenario& input, const Arguments& arguments)
{
    const balance::Plan plan = planFrom(arguments);
    const balance::Shard shard = shardFrom(arguments);
    const int threads = threadsFrom(arguments);
    const std::optional<balance::Pace> assumed = assumedPace(arguments);

    balance::BatchResult batch = namingFile(input.path, [&] {
        const LongRun run;
        return withSolution(
            runBatch(input.scenario, plan, {threads, run.progress(), balance::TallyDetail::Full}, shard),
            run.progress());
    });
    batch.revision = input.revision;
    balance::PacedResult played{std::move(batch), assumed};
    const ResultForms forms = formsWithPlaytests(input, played, threads);
    keepIfWanted(played.result, forms, arguments);
    outputResult(forms, arguments);
    return statusOf(played, arguments);
}

ExitStatus runBalance(const Arguments& arguments)
{
    checkResultFile(arguments, {arguments.path(sourceArgument)});
    refuseToCheckAPart(arguments);
    if (wantsSlurm(arguments))
        return submitBatchToSlurm(readInputScenario(arguments), arguments);
    if (!arguments.has(checkFlag))
        return balanceOne(readInputScenario(arguments), arguments);
    const std::vector<InputScenario> inputs = readInputScenarios(arguments);
    if (inputs.empty())
        throw Error(Message::tr("the project has no scenario"), {}, arguments.text(sourceArgument));
    return inputs.size() == 1 ? balanceOne(inputs.front(), arguments) : checkAllTargets(inputs, arguments);
}

} // namespace

Command balanceCommand()
{
    return {"balance",
            Message::tr("Play many games, and tell who wins and how long it takes"),
            "duel.json --games 5000 --bots builder,rush --rotate bots -o report.html",
            {sourceArgument, scenarioOption, gamesOption, seedOption, skillsFlag, expertGamesOption, botsOption,
             heroesOption, rotateOption, setOptions, threadsOption, shardOption, slurmOption, shardsOption,
             sbatchOptions, projectCheckFlag, paceOption, noKeepFlag, resultOption},
            runBalance,
            true};
}

} // namespace hexwright::cli
