#include "cli/console.h"
#include "cli/lab/keeping.h"
#include "cli/lab/long_run.h"
#include "cli/lab/output.h"
#include "cli/lab/playtest_pace.h"
#include "cli/lab/slurm_options.h"
#include "qtbase/paths.h"
#include "report/summary_forms.h"

namespace hexwright::cli {
namespace {

const Parameter projectCheckFlag{
    checkFlag.names,
    Parameter::Flag,
    {},
    Message::tr("Exits with 1 if a target is missed; without --scenario, checks all of a project")};

ExitStatus checkAllTargets(const std::vector<Subject>& subjects, const Arguments& arguments)
{
    const balance::Plan plan = planFrom(arguments);
    const int threads = threadsFrom(arguments);
    std::vector<balance::TargetCheck> checks;
    {
        const LongRun run;
        for (const Subject& subject : subjects) {
            const Progress part = run.progress().part(std::ssize(checks), std::ssize(subjects));
            checks.push_back(checkTargets(subject.scenario, plan, {threads, part}, paceOf(subject, arguments)));
        }
    }
    deliver(overviewForms(checks), arguments);
    noteIfNoTargets(std::ranges::any_of(checks, &balance::TargetCheck::hasTargets), arguments);
    if (!std::ranges::all_of(checks, &balance::TargetCheck::complete))
        return ExitStatus::Stopped;
    return std::ranges::any_of(checks, &balance::TargetCheck::missed) ? ExitStatus::AnswerIsNo : ExitStatus::Done;
}

ExitStatus balanceOne(const Subject& subject, const Arguments& arguments)
{
    const balance::Plan plan = planFrom(arguments);
    const balance::Shard shard = shardFrom(arguments);
    const int threads = threadsFrom(arguments);
    const std::optional<balance::Pace> assumed = assumedPace(arguments);

    balance::BatchResult batch = namingFile(subject.path, [&] {
        const LongRun run;
        return runBatch(subject.scenario, plan, {threads, run.progress(), balance::Detail::Full}, shard);
    });
    batch.revision = subject.revision;
    balance::PacedResult played{std::move(batch), assumed};
    const ResultForms forms = formsWithPlaytests(subject, played);
    keepIfWanted(played.result, forms, arguments);
    deliver(forms, arguments);
    return statusOf(played, arguments);
}

ExitStatus runBalance(const Arguments& arguments)
{
    checkResultFile(arguments, {arguments.path(sourceArgument)});
    refuseToCheckAPart(arguments);
    if (wantsSlurm(arguments))
        return submitBatchToSlurm(readSubject(arguments), arguments);
    if (!arguments.has(checkFlag))
        return balanceOne(readSubject(arguments), arguments);
    const std::vector<Subject> subjects = readSubjects(arguments);
    if (subjects.empty())
        throw Error(Message::tr("the project has no scenario"), {}, arguments.text(sourceArgument));
    return subjects.size() == 1 ? balanceOne(subjects.front(), arguments) : checkAllTargets(subjects, arguments);
}

} // namespace

Command balanceCommand()
{
    return {"balance",
            Message::tr("Play many games, and tell who wins and how long it takes"),
            "duel.json --games 5000 --bots builder,rush --rotate bots -o report.html",
            {sourceArgument, scenarioOption, gamesOption, seedOption, botsOption, heroesOption, rotateOption,
             setOptions, threadsOption, shardOption, slurmOption, shardsOption, sbatchOptions, projectCheckFlag,
             paceOption, noKeepFlag, resultOption},
            runBalance,
            true};
}

} // namespace hexwright::cli
