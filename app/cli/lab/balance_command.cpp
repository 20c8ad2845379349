#include "cli/lab/long_run.h"
#include "cli/lab/output.h"
#include "qtbase/paths.h"

namespace hexwright::cli {
namespace {

ExitStatus runBalance(const Arguments& arguments)
{
    const balance::Plan plan = planFrom(arguments);
    const balance::Shard shard = shardFrom(arguments);
    const int threads = threadsFrom(arguments);
    const Subject subject = readSubject(arguments);
    checkResultFile(arguments, {subject.path});
    const std::optional<balance::Pace> pace = paceOf(subject, arguments);

    balance::BatchResult result = namingFile(subject.path, [&] {
        const LongRun run;
        return balance::runBatch(subject.scenario, plan, {threads, run.progress(), balance::Detail::Full}, shard);
    });
    result.revision = subject.revision;
    deliver(formsOf(result, pace), arguments);
    return result.complete() ? ExitStatus::Done : ExitStatus::Stopped;
}

} // namespace

Command balanceCommand()
{
    return {"balance",
            Message::tr("Play many games, and tell who wins and how long it takes"),
            "duel.json --games 5000 --bots builder,rush --rotate bots -o report.html",
            {sourceArgument, scenarioOption, gamesOption, seedOption, botsOption, heroesOption, rotateOption,
             setOptions, threadsOption, shardOption, paceOption, resultOption},
            runBalance,
            true};
}

} // namespace hexwright::cli
