#pragma once

#include "balance/any_result.h"

#include <QDir>
#include <QLockFile>

namespace hexwright {

/// The files of one run on a cluster. Its run.json is shard 0 before the first game, so it holds the scenario, the
/// plan and the number of shards.
class SlurmFolder {
public:
    /// Freezes `run` in a folder that is new or empty. Throws an Error for one that holds anything else than this run,
    /// or that another command is using. Without `shards`, it takes the folder's number or the usual one.
    SlurmFolder(const QString& path, const balance::PacedResult& run, std::optional<int> shards, Notices& notices);

    [[nodiscard]] QString path() const { return m_folder.canonicalPath(); }
    [[nodiscard]] int shards() const { return shardOf(m_run.result).count; }
    /// It then needs processors as a shard does.
    [[nodiscard]] bool mergePlays() const { return std::holds_alternative<balance::TuneRun>(m_run.result); }
    [[nodiscard]] QString shardScript() const { return m_folder.filePath("shard.sh"); }
    [[nodiscard]] QString mergeScript() const { return m_folder.filePath("merge.sh"); }
    [[nodiscard]] QString resultPath() const { return m_folder.filePath("result.json"); }

    /// Its file is there, whole, finished and of this run.
    [[nodiscard]] bool hasShard(int index) const;
    /// Nothing unless the same holds for the merged result.
    [[nodiscard]] std::optional<balance::PacedResult> result() const;

    /// The merge also writes `output` and keeps its result in `project`, unless they are empty.
    void writeScripts(std::optional<int> threads, const QString& output, const QString& project) const;

private:
    void checkSameRun(const balance::AnyResult& run, std::optional<int> shards) const;
    [[nodiscard]] std::optional<balance::PacedResult> finishedPart(const QString& path, balance::Shard shard) const;

    QDir m_folder;
    QLockFile m_lock;
    balance::PacedResult m_run;
};

} // namespace hexwright
