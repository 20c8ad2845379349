#pragma once

#include "balance/any_result.h"

namespace hexwright::balance {

/// What makes `other` part of another run than `result`. Nothing if there is no such thing; shards do not count.
std::optional<Message> whyOfAnotherRun(const AnyResult& other, const AnyResult& result);

/// "0-2,5" for rising numbers.
std::string rangesText(std::span<const int> numbers);

/// Adds up shards one at a time and in any order, so that only their sum is in memory.
class ShardMerger {
public:
    /// Throws an Error that names the files, for a shard that is repeated, foreign or cut short.
    void add(PacedResult shard, const std::string& file);

    /// As an unsharded run gives it, but a TuneRun is yet to be proven(). Name, targets and revision are shard 0's, and
    /// the pace is that of the first shard that has one. Throws an Error that names the shards that are missing.
    PacedResult finish() &&;

private:
    std::optional<PacedResult> m_sum;
    std::string m_firstFile;
    std::map<int, std::string> m_files; ///< by shard
    int m_pacedShard = Shard::most;
};

} // namespace hexwright::balance
