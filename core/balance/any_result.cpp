#include "balance/any_result.h"

#include "balance/explain/explain.h"
#include "balance/explain/explain_json.h"
#include "balance/result_json.h"
#include "balance/sweep/point_figures.h"
#include "balance/sweep/sweep_json.h"
#include "balance/tune/tune_run_json.h"

namespace hexwright::balance {

PacedResult readResultJson(std::string_view text, JsonOrigin origin)
{
    Notices notices;
    JsonDocument document(text, notices, {}, origin);
    const JsonValue root = document.root();
    if (root.type() == JsonType::Object) {
        JsonFields fields(root);
        const auto format = fields.find("format");
        const std::string_view id = format && format->type() == JsonType::Text ? format->text() : "";
        if (sameIgnoringCase(id, batchJsonFormat))
            return {readBatchJson(root), readPace(fields)};
        if (sameIgnoringCase(id, sweepJsonFormat))
            return {readSweepJson(root), readPace(fields)};
        if (sameIgnoringCase(id, explainJsonFormat))
            return {readExplainJson(root), readPace(fields)};
        if (sameIgnoringCase(id, tuneJsonFormat))
            return {readTuneJson(root), readPace(fields)};
    }
    throw Error(Message::tr("this is no result of “balance”, “sweep”, “explain” or “tune”"));
}

std::string writeResultJson(const AnyResult& result, const std::optional<Pace>& pace)
{
    if (const auto* const explanation = std::get_if<Explanation>(&result))
        return writeExplainJson(*explanation, pace);
    if (const auto* const run = std::get_if<TuneRun>(&result))
        return writeTuneJson(*run);
    const auto* const batch = std::get_if<BatchResult>(&result);
    return batch != nullptr ? writeBatchJson(*batch, pace) : writeSweepJson(std::get<SweepResult>(result), pace);
}

std::string_view kindOf(const AnyResult& result)
{
    return std::to_array<std::string_view>({"balance", "sweep", "explain", "tune"})[result.index()];
}

const Scenario& scenarioOf(const AnyResult& result)
{
    return *std::visit([](const auto& each) { return each.scenario.get(); }, result);
}

const std::string& revisionOf(const AnyResult& result)
{
    return *std::visit([](const auto& each) { return &each.revision; }, result);
}

const Plan& planOf(const AnyResult& result)
{
    if (const auto* const explanation = std::get_if<Explanation>(&result))
        return explanation->plan;
    if (const auto* const run = std::get_if<TuneRun>(&result))
        return run->plan;
    const auto* const batch = std::get_if<BatchResult>(&result);
    return batch != nullptr ? batch->plan : std::get<SweepResult>(result).plan.batch;
}

Shard shardOf(const AnyResult& result)
{
    return std::visit([](const auto& each) { return each.shard; }, result);
}

std::int64_t gamesOf(const AnyResult& result)
{
    if (const auto* const explanation = std::get_if<Explanation>(&result))
        return explanation->games();
    if (const auto* const run = std::get_if<TuneRun>(&result))
        return run->shortlist.gamesPlayed;
    const auto* const batch = std::get_if<BatchResult>(&result);
    return batch != nullptr ? batch->tally.games : std::get<SweepResult>(result).games();
}

bool isComplete(const AnyResult& result)
{
    return std::visit([](const auto& each) { return each.complete(); }, result);
}

bool missesTargets(const AnyResult& result, const std::optional<Pace>& pace)
{
    if (const auto* const batch = std::get_if<BatchResult>(&result))
        return anyMissed(judge(batch->scenario->targets, batch->tally, batch->seats, pace));
    if (const auto* const explanation = std::get_if<Explanation>(&result))
        return missesTargets(explanation->baseline(), pace);
    if (const auto* const run = std::get_if<TuneRun>(&result))
        return run->fallsShort();
    return std::ranges::none_of(figuresOf(std::get<SweepResult>(result), pace),
                                [](const auto& point) { return point && !anyMissed(point->judgements); });
}

AnyResult playAgain(const AnyResult& result, int threads, const Progress& progress, Shard shard)
{
    AnyResult again;
    if (const auto* const sweep = std::get_if<SweepResult>(&result))
        again = runSweep(*sweep->scenario, sweep->plan, {threads, progress}, shard);
    else if (const auto* const old = std::get_if<Explanation>(&result))
        again = explain(unplayedExplanation(*old->scenario, old->plan, old->focus, shard), {threads, progress});
    else if (const auto* const run = std::get_if<TuneRun>(&result))
        again = tuned(*run, threads, progress, shard);
    else
        again = withSolution(
            runBatch(scenarioOf(result), planOf(result), {threads, progress, TallyDetail::Full}, shard), progress);
    std::visit([&](auto& each) { each.revision = revisionOf(result); }, again);
    return again;
}

} // namespace hexwright::balance
