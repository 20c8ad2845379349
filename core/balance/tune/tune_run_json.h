#pragma once

#include "balance/tune/tune_run.h"
#include "serial/json_value.h"

namespace hexwright::balance {

constexpr std::string_view tuneJsonFormat = "hexwright-tune";
constexpr int tuneJsonVersion = 1;

/// With the scenario, so that it needs no other file.
std::string writeTuneJson(const TuneRun& run);
/// Throws an Error that names the place and the cause.
TuneRun readTuneJson(const JsonValue& root);

} // namespace hexwright::balance
