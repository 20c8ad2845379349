#include "balance/tune/tune_run.h"

namespace hexwright::balance {
namespace {

TuneRun withAnswerTo(TuneRun run, const TuneRequest& request)
{
    Scenario aimed = *run.scenario;
    aimed.targets = run.aimedTargets();
    run.fingerprint = fingerprintOf(aimed);
    Tuning tuning = tune(aimed, request);
    run.plan = {request.seed, request.maxGames, tuning.plan.lineup, tuning.plan.edition};
    run.shard = request.shard;
    run.finished = !request.progress.cancelled();
    run.verdict = tuning.verdict;
    run.shortlist = {tuning.nominees, tuning.editsTried, tuning.gamesPlayed, tuning.cutShort};
    run.tuning = std::make_shared<const Tuning>(std::move(tuning));
    return run;
}

TuneRequest requestOfRun(const TuneRun& run, int threads, const Progress& progress)
{
    TuneRequest request = run.request;
    request.threads = threads;
    request.progress = progress;
    return request;
}

} // namespace

Targets TuneRun::aimedTargets() const
{
    Targets targets = scenario->targets;
    if (minutes || rounds) {
        targets.minutes = minutes;
        targets.rounds = rounds;
    }
    return targets;
}

Scenario TuneRun::changedScenario() const
{
    Scenario changed = *scenario;
    if (!shortlist.nominees.empty())
        makeTweaks(changed, shortlist.nominees.front().chain);
    return changed;
}

void TuneRun::addShard(const TuneRun& other)
{
    std::ranges::copy(other.shortlist.nominees, std::back_inserter(shortlist.nominees));
    shortlist.editsTried += other.shortlist.editsTried;
    shortlist.gamesPlayed += other.shortlist.gamesPlayed;
    shortlist.cutShort = shortlist.cutShort || other.shortlist.cutShort;
}

TuneRun tuned(TuneRun run, int threads, const Progress& progress, Shard shard)
{
    TuneRequest request = requestOfRun(run, threads, progress);
    request.shard = shard;
    return withAnswerTo(std::move(run), request);
}

TuneRun proven(TuneRun merged, int threads, const Progress& progress)
{
    TuneRequest request = requestOfRun(merged, threads, progress);
    request.shortlist = merged.shortlist;
    return withAnswerTo(std::move(merged), request);
}

} // namespace hexwright::balance
