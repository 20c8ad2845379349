#pragma once

#include "balance/explain/explanation.h"
#include "balance/pace.h"
#include "balance/sweep/sweep.h"
#include "balance/tune/tune_run.h"
#include "serial/json_document.h"

namespace hexwright::balance {

using AnyResult = std::variant<BatchResult, SweepResult, Explanation, TuneRun>;

/// A result as its JSON holds it.
struct PacedResult {
    AnyResult result;
    std::optional<Pace> pace; ///< that it was written with
};

/// Reads any kind. Throws an Error that names the place and the cause.
PacedResult readResultJson(std::string_view text, JsonOrigin origin = JsonOrigin::File);
std::string writeResultJson(const AnyResult& result, const std::optional<Pace>& pace);

/// "balance", "sweep", "explain" or "tune"
std::string_view kindOf(const AnyResult& result);
const Scenario& scenarioOf(const AnyResult& result);
const std::string& revisionOf(const AnyResult& result);
/// Of a sweep, that of each point.
const Plan& planOf(const AnyResult& result);
Shard shardOf(const AnyResult& result);
std::int64_t gamesOf(const AnyResult& result);
bool isComplete(const AnyResult& result);

/// Whether the games of the scenario miss a target, no point of a sweep meets them all, or no suggestion does. What
/// cannot be judged is no miss.
bool missesTargets(const AnyResult& result, const std::optional<Pace>& pace);

/// Plays a result's games anew, or one shard of them.
AnyResult playAgain(const AnyResult& result, int threads, const Progress& progress, Shard shard = {});

} // namespace hexwright::balance
