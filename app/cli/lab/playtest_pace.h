#pragma once

#include "balance/any_result.h"
#include "balance/playtests/study.h"
#include "cli/lab/options.h"
#include "report/result_files.h"

namespace hexwright::cli {

/// The input has a project.
balance::PlaytestStudy playtestStudy(const InputScenario& input, const Progress& progress = {});

/// Nothing for an input without a project, or whose project has too few playtests.
std::optional<balance::Pace> playtestPace(const InputScenario& input);

/// A result of the input that has no pace gets that one. A batch's report ends in the playtests, if there are any.
ResultForms formsWithPlaytests(const InputScenario& input, balance::PacedResult& played);

} // namespace hexwright::cli
