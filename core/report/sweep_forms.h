#pragma once

#include "balance/any_result.h"
#include "report/result_files.h"
#include "store/results.h"

namespace hexwright {

/// Its CSV has a row for each point.
ResultForms formsOf(const balance::SweepResult& result, const std::optional<balance::Pace>& pace);
/// Its CSV has a row for each cause, and for each worth.
ResultForms formsOf(const balance::Explanation& result, const std::optional<balance::Pace>& pace);
/// It has its own pace, and no CSV.
ResultForms formsOf(const balance::TuneRun& run, const std::optional<balance::Pace>& pace);
ResultForms formsOf(const balance::AnyResult& result, const std::optional<balance::Pace>& pace);

ResultLabel labelOf(const balance::AnyResult& result);

/// Reads a .json file of any kind. Throws an Error that names the file.
balance::PacedResult readResultFile(const QString& path);

} // namespace hexwright
