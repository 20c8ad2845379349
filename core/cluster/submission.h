#pragma once

#include "cluster/slurm_folder.h"

namespace hexwright {

struct SlurmOrder {
    QStringList sbatchOptions; ///< from checkedSbatchOptions()
    std::optional<int> threads;
    // Where the merge also puts its result, unless they are empty.
    QString output;
    QString project;
};

struct SlurmSubmission {
    std::vector<int> finished;
    std::vector<int> queued;
    std::vector<int> submitted;
    QString arrayJob;
    QString mergeJob;                           ///< empty if all is done
    std::optional<balance::PacedResult> merged; ///< if all is done
};

/// Submits the shards that are neither finished nor queued, and their merge.
SlurmSubmission submitMissingShards(const SlurmFolder& folder, const SlurmOrder& order);

} // namespace hexwright
