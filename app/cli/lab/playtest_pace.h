#pragma once

#include "balance/any_result.h"
#include "balance/playtests/study.h"
#include "cli/lab/options.h"
#include "report/result_files.h"

namespace hexwright::cli {

/// The subject has a project.
balance::PlaytestStudy playtestStudy(const Subject& subject, const Progress& progress = {});

/// Nothing for a subject without a project, or whose project has too few playtests.
std::optional<balance::Pace> playtestPace(const Subject& subject);

/// A result of the subject that has no pace gets that one. A batch's report ends in the playtests, if there are any.
ResultForms formsWithPlaytests(const Subject& subject, balance::PacedResult& played);

} // namespace hexwright::cli
