#pragma once

#include "balance/tune/tune.h"

namespace hexwright::balance {

/// A request to tune as a file holds it, with what one shard of it, or all, came to.
struct TuneRun {
    std::shared_ptr<const Scenario> scenario; ///< all of it, as it is to be written back; never null
    // If there is either, they stand in for both of the scenario's.
    std::optional<Band> minutes;
    std::optional<Band> rounds;
    TuneRequest request;

    // tuned() sets the rest.
    std::uint64_t fingerprint = 0;
    std::string revision; ///< stays empty, as no project keeps a tuning
    Plan plan;            ///< the request's seed, bots and most games
    Shard shard;
    bool finished = false; ///< nobody stopped it
    TuneVerdict verdict = TuneVerdict::NothingHelps;
    Shortlist shortlist;
    std::shared_ptr<const Tuning> tuning; ///< null once read from a file

    [[nodiscard]] bool complete() const { return finished; }
    [[nodiscard]] bool fallsShort() const
    {
        return verdict == TuneVerdict::OnlyCloser || verdict == TuneVerdict::NothingHelps;
    }
    [[nodiscard]] Targets aimedTargets() const;
    /// With its first suggestion made, if there is one.
    [[nodiscard]] Scenario changedScenario() const;
    /// Takes what another shard of the same run has found. The verdict is then for proven() to give.
    void addShard(const TuneRun& other);
};

/// Searches anew, among a shard's part of the first edits. Throws as tune() does.
TuneRun tuned(TuneRun run, int threads, const Progress& progress, Shard shard = {});
/// The answer of merged shards: their best suggestions play on seeds that none of them saw.
TuneRun proven(TuneRun merged, int threads, const Progress& progress);

} // namespace hexwright::balance
