#include "cluster/submission.h"

#include "balance/merge.h"
#include "cluster/slurm_queue.h"
#include "qtbase/text.h"

namespace hexwright {

SlurmSubmission submitMissingShards(const SlurmFolder& folder, const SlurmOrder& order)
{
    SlurmQueue queue(folder.path(), order.sbatchOptions);
    // The queue first: a task that ends meanwhile has left its file by the time that we look for it.
    const QueuedJobs jobs = queue.queued();
    SlurmSubmission state{.mergeJob = jobs.merge};
    QStringList awaited;
    for (int shard = 0; shard < folder.shards(); ++shard) {
        if (folder.hasShard(shard)) {
            state.finished.push_back(shard);
        } else if (const auto task = jobs.tasks.find(shard); task != jobs.tasks.end()) {
            state.queued.push_back(shard);
            awaited << task->second;
        } else {
            state.submitted.push_back(shard);
        }
    }

    if (std::ssize(state.finished) == folder.shards() && jobs.merge.isEmpty())
        state.merged = folder.result();
    if (!state.merged && (!state.submitted.empty() || jobs.merge.isEmpty())) {
        folder.writeScripts(order.threads, order.output, order.project);
        if (!state.submitted.empty()) {
            state.arrayJob =
                queue.submitShards(folder.shardScript(), qstring(balance::rangesText(state.submitted)), order.threads);
            awaited << state.arrayJob;
        }
        try {
            state.mergeJob =
                queue.submitMerge(folder.mergeScript(), awaited, folder.mergePlays() ? order.threads : std::nullopt);
        } catch (const Error& error) {
            throw Error(Message::tr("the shards are submitted, but not their merge; run this again for that: %1")
                            .arg(error.message()));
        }
    }
    return state;
}

} // namespace hexwright
