#pragma once

#include "balance/any_result.h"
#include "cli/lab/options.h"

namespace hexwright::cli {

inline const CliParameter slurmOption{
    "--slurm", "DIR",
    Message::tr("Submits the games to Slurm, with their files in DIR; again, it submits only what is missing")};
inline const CliParameter shardsOption{"--shards", "N",
                                       Message::tr("Into how many Slurm tasks the games are split; 16 unless given")};
inline const CliParameter sbatchOptions{
    "--sbatch", "OPTION", Message::tr("Passed on to sbatch, as in --sbatch=--time=2:00:00; may be repeated"),
    CliParameter::Repeated};

/// Whether --slurm is given. Throws an Error for options that do not go with it, or not without it.
bool wantsSlurm(const Arguments& arguments);

/// Throws an Error for --check with --shard or --slurm, which leave the command without the whole result.
void refuseToCheckAPart(const Arguments& arguments);

/// Submits what is still missing of a run, whose games and shard do not count. The merge keeps its result in `project`,
/// unless that is empty.
ExitStatus submitToSlurm(const balance::PacedResult& run, const QString& project, const Arguments& arguments);
/// The same, with the input's revision, pace and project.
ExitStatus submitToSlurm(const InputScenario& input, balance::AnyResult run, const Arguments& arguments);
/// The same, for the batch that the arguments describe.
ExitStatus submitBatchToSlurm(const InputScenario& input, const Arguments& arguments);

} // namespace hexwright::cli
