#pragma once

#include "balance/any_result.h"
#include "balance/playtests/study.h"
#include "cli/lab/options.h"
#include "report/result_files.h"

namespace hexwright::cli {

/// The input has a project.
balance::PlaytestStudy playtestStudy(const InputScenario& input, const balance::RunOptions& options,
                                     const balance::Deadline& deadline = {});

inline balance::PacedGames pacedGamesOf(const balance::AnyResult& result)
{
    return std::holds_alternative<balance::SweepResult>(result) ? balance::PacedGames::OfVariants
                                                                : balance::PacedGames::OfScenario;
}

/// A result of the input that has no pace gets that of the project's playtests, at the skill of its people. A batch's
/// report ends in the playtests, if there are any. Ctrl+C leaves all that out.
ResultForms formsWithPlaytests(const InputScenario& input, balance::PacedResult& played, int threads);

} // namespace hexwright::cli
