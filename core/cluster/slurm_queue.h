#pragma once

#include <QStringList>

#include <map>
#include <optional>

namespace hexwright {

/// Slurm's usual MaxArraySize allows the indexes 0 to 1000.
constexpr int mostSlurmShards = 1000;

/// The jobs of one folder that are waiting or running.
struct QueuedJobs {
    std::map<int, QString> tasks; ///< by shard, as "123_4"
    QString merge;
};

/// Speaks to sbatch and squeue. A folder's jobs are known by their name, so nothing about them needs storing.
/// Each function throws an Error if the program is missing or fails.
class SlurmQueue {
public:
    /// `folder` is canonical. `options` are from checkedSbatchOptions().
    SlurmQueue(QString folder, QStringList options);

    [[nodiscard]] QueuedJobs queued();
    // Each returns the job's id.
    [[nodiscard]] QString submitShards(const QString& script, const QString& indexes, std::optional<int> cpus);
    [[nodiscard]] QString submitMerge(const QString& script, const QStringList& afterJobs, std::optional<int> cpus);

private:
    [[nodiscard]] QString submit(const QStringList& own, const QString& script);

    QString m_folder;
    QString m_name;
    QStringList m_options;
    QString m_cluster; ///< that has the folder's jobs, once Slurm has said. A job can wait only for those of its own.
};

/// As sbatch's arguments. Throws an Error for what is no option, or one that Hexwright must set itself.
QStringList checkedSbatchOptions(const QStringList& typed);

/// Throws an Error unless sbatch and squeue are on the PATH.
void requireSlurm();

} // namespace hexwright
