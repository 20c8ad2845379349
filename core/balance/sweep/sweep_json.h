#pragma once

#include "balance/result_json.h"
#include "balance/sweep/sweep.h"

namespace hexwright::balance {

constexpr std::string_view sweepJsonFormat = "hexwright-sweep";
constexpr int sweepJsonVersion = 2;

/// With the source scenario, so that it needs no other file.
std::string writeSweepJson(const SweepResult& result, const std::optional<Pace>& pace = {});
/// Throws an Error that names the place and the cause, also for counts that do not add up.
SweepResult readSweepJson(const JsonValue& root);

} // namespace hexwright::balance
