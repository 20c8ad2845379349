#include "cli/lab/playtest_pace.h"

#include "balance/playtests/sections.h"
#include "report/sweep_forms.h"
#include "store/played_scenarios.h"

namespace hexwright::cli {
namespace {

bool hasPlaytests(const InputScenario& input)
{
    return input.project && !input.project->playtests->empty();
}

} // namespace

balance::PlaytestStudy playtestStudy(const InputScenario& input, const Progress& progress)
{
    return balance::studyPlaytests(*input.project, input.scenario, playedScenariosIn(input.path, *input.project),
                                   progress);
}

std::optional<balance::Pace> playtestPace(const InputScenario& input)
{
    return hasPlaytests(input) ? playtestStudy(input).pace : std::nullopt;
}

ResultForms formsWithPlaytests(const InputScenario& input, balance::PacedResult& played)
{
    if (!hasPlaytests(input))
        return formsOf(played.result, played.pace);
    const balance::PlaytestStudy study = playtestStudy(input);
    if (!played.pace)
        played.pace = study.pace;
    ResultForms forms = formsOf(played.result, played.pace);
    if (const auto* const batch = std::get_if<balance::BatchResult>(&played.result))
        std::ranges::move(balance::playtestSections(study, batch), std::back_inserter(forms.report.sections));
    return forms;
}

} // namespace hexwright::cli
