#include "cli/console.h"
#include "cli/lab/long_run.h"
#include "cli/lab/output.h"
#include "cli/lab/slurm_options.h"
#include "cli/lab/tune_output.h"
#include "qtbase/paths.h"
#include "report/sweep_forms.h"
#include "sim/editions.h"

namespace hexwright::cli {
namespace {

const CliParameter playedArgument{
    "RESULT",
    Message::tr("The .json file of a batch, a sweep, an explanation or a tuning, or a Slurm folder’s run.json"),
    CliParameter::Required};

ExitStatus runAgain(const Arguments& arguments)
{
    const QString path = arguments.path(playedArgument);
    const balance::Shard shard = shardFrom(arguments);
    const int threads = threadsFrom(arguments);
    const bool onCluster = wantsSlurm(arguments);
    balance::PacedResult played = readResultFile(path);
    const bool tunes = std::holds_alternative<balance::TuneRun>(played.result);
    if (tunes)
        checkTuneFile(arguments, {path});
    else
        checkResultFile(arguments, {path});
    if (onCluster)
        return submitToSlurm(played, {}, arguments);

    if (const auto remark = editionRemark(scenarioOf(played.result).rules, planOf(played.result).edition))
        printNotices({{Message::tr("its games will differ. %1").arg(*remark), {}, path.toStdString()}});
    played.result = namingFile(path, [&] {
        const LongRun run;
        return playAgain(played.result, threads, run.progress(), shard);
    });
    if (tunes)
        return outputTuning(std::get<balance::TuneRun>(played.result), arguments);
    outputResult(formsOf(played.result, played.pace), arguments);
    return statusOf(played, arguments);
}

} // namespace

Command rerunCommand()
{
    return {
        "rerun",
        Message::tr("Play all games of a result again, or one shard of them, with the scenario that it holds"),
        "big/run.json --shard 3/16 -o big/shards/3.json",
        {playedArgument, threadsOption, shardOption, slurmOption, shardsOption, sbatchOptions, resultOrScenarioOption},
        runAgain,
        true};
}

} // namespace hexwright::cli
