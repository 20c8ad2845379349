#pragma once

#include "balance/tune/tune_run.h"
#include "cli/lab/options.h"

namespace hexwright::cli {

/// Of the commands that take a result of any kind.
inline const CliParameter resultOrScenarioOption{
    resultOption.names, "FILE",
    Message::tr("Also writes the result as .json, .csv or .html, or the scenario that “tune” has changed")};

// Here -o takes a scenario or, with --shard, the shard's result.

/// Call it before the games. Throws an Error if -o names a file that cannot take that, or one of `inputs`.
void checkTuneFile(const Arguments& arguments, const QStringList& inputs);

/// Writes the scenario, unless nothing helps or there is no -o. Returns the file's name, or else nothing.
std::string writeTunedScenario(const balance::TuneRun& run, const Arguments& arguments);

/// By its verdict.
ExitStatus statusOfTuning(const balance::TuneRun& run);

/// Writes the file of -o for a run that has just been played, and then prints the JSON or the report.
ExitStatus outputTuning(const balance::TuneRun& run, const Arguments& arguments);

} // namespace hexwright::cli
