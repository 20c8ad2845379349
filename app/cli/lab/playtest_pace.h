#pragma once

#include "balance/playtests/study.h"
#include "cli/lab/options.h"
#include "model/report.h"

namespace hexwright::cli {

/// The subject has a project.
balance::PlaytestStudy playtestStudy(const Subject& subject, const Progress& progress = {});

// These give nothing for a subject without a project, or whose project has no playtests.

std::optional<balance::Pace> playtestPace(const Subject& subject);
/// For the end of the result's report.
std::vector<ReportSection> playtestSectionsFor(const Subject& subject, const balance::BatchResult& result);

} // namespace hexwright::cli
