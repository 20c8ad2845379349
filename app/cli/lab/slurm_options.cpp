#include "cli/lab/slurm_options.h"

#include "balance/merge.h"
#include "cli/console.h"
#include "cli/lab/keep_result.h"
#include "cli/lab/output.h"
#include "cli/lab/playtest_pace.h"
#include "cli/lab/tune_output.h"
#include "cluster/slurm_queue.h"
#include "cluster/submission.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"
#include "report/sweep_forms.h"
#include "serial/json_writer.h"

namespace hexwright::cli {
namespace {

void printSubmission(const SlurmSubmission& state, const SlurmFolder& folder, const Arguments& arguments)
{
    const std::string result = folder.resultPath().toStdString();
    if (arguments.has(jsonFlag)) {
        printJson(JsonLine()
                      .add("done", state.mergeJob.isEmpty())
                      .add("result", result)
                      .add("shards", folder.shards())
                      .add("finished", state.finished)
                      .add("queued", state.queued)
                      .add("submitted", state.submitted)
                      .unlessDefault("arrayJob", state.arrayJob.toStdString())
                      .unlessDefault("mergeJob", state.mergeJob.toStdString()));
        return;
    }
    if (state.mergeJob.isEmpty()) {
        printLine(Message::tr("All is done, and nothing was submitted. The result is in %1").arg(result));
        if (folder.mergePlays())
            printLine(Message::tr("Its report is in %1").arg((folder.path() + "/logs/merge.log").toStdString()));
        return;
    }
    printLine(Message::tr("Shards finished: %1 of %2").arg(std::ssize(state.finished)).arg(folder.shards()));
    if (!state.queued.empty())
        printLine(Message::tr("Still waiting or running: %1").arg(balance::rangesText(state.queued)));
    if (!state.submitted.empty()) {
        printLine(Message::tr("Submitted as job %1: %2")
                      .arg(state.arrayJob.toStdString())
                      .arg(balance::rangesText(state.submitted)));
    }
    printLine(Message::tr("Job %1 will merge them into %2").arg(state.mergeJob.toStdString()).arg(result));
}

} // namespace

bool wantsSlurm(const Arguments& arguments)
{
    const bool wanted = arguments.has(slurmOption);
    if (wanted && arguments.text(slurmOption).empty())
        throw Error(Message::tr("%1 needs a value").arg(slurmOption.names));
    if (wanted && arguments.has(shardOption))
        throw Error(Message::tr("--slurm plays all shards; --shards says how many"));
    for (const CliParameter* option : {&shardsOption, &sbatchOptions}) {
        if (!wanted && arguments.has(*option))
            throw Error(Message::tr("%1 goes with --slurm").arg(option->names));
    }
    return wanted;
}

void refuseToCheckAPart(const Arguments& arguments)
{
    if (arguments.has(checkFlag) && arguments.has(slurmOption))
        throw Error(Message::tr("--slurm does not wait for the games; give --check to “merge” once they are played"));
    if (arguments.has(checkFlag) && arguments.has(shardOption))
        throw Error(Message::tr("a shard cannot be checked; give --check to “merge”"));
}

ExitStatus submitToSlurm(const balance::PacedResult& run, const QString& project, const Arguments& arguments)
{
    const std::optional<int> shards = arguments.integer(shardsOption, 1, mostSlurmShards);
    const std::optional<int> threads =
        arguments.has(threadsOption) ? std::optional(threadsFrom(arguments)) : std::nullopt;

    const QStringList options = checkedSbatchOptions(arguments.paths(sbatchOptions));
    requireSlurm();
    Notices notices;
    const SlurmFolder folder(arguments.path(slurmOption), run, shards, notices);
    printNotices(notices);
    const SlurmSubmission state =
        submitMissingShards(folder, {options, threads, arguments.path(resultOption), project});
    if (const auto* tuning = state.merged ? std::get_if<balance::TuneRun>(&state.merged->result) : nullptr) {
        writeTunedScenario(*tuning, arguments);
        printSubmission(state, folder, arguments);
        return statusOfTuning(*tuning);
    }
    if (state.merged) {
        // The merge may have failed at either, once it had written its result.
        const ResultForms forms = formsOf(state.merged->result, state.merged->pace);
        if (arguments.has(resultOption))
            writeResultFile(forms, arguments.path(resultOption));
        if (!project.isEmpty())
            keepInProject(project, state.merged->result, forms);
    }
    printSubmission(state, folder, arguments);
    return ExitStatus::Done;
}

ExitStatus submitToSlurm(const InputScenario& input, balance::AnyResult run, const Arguments& arguments)
{
    std::visit([&](auto& each) { each.revision = input.revision; }, run);
    const bool keeps = !input.revision.empty() && !arguments.has(noKeepFlag);
    const std::optional<balance::Pace> pace = paceOf(input, arguments, pacedGamesOf(run));
    return submitToSlurm({std::move(run), pace}, keeps ? input.path : QString(), arguments);
}

ExitStatus submitBatchToSlurm(const InputScenario& input, const Arguments& arguments)
{
    const balance::Plan plan = planFrom(arguments);
    balance::RunOptions noGames;
    std::ignore = noGames.progress.cancel();
    return submitToSlurm(input, namingFile(input.path, [&] { return runBatch(input.scenario, plan, noGames); }),
                         arguments);
}

} // namespace hexwright::cli
