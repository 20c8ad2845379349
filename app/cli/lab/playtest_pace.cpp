#include "cli/lab/playtest_pace.h"

#include "balance/playtests/sections.h"
#include "report/sweep_forms.h"
#include "store/played_scenarios.h"

namespace hexwright::cli {
namespace {

bool hasPlaytests(const Subject& subject)
{
    return subject.project && !subject.project->playtests->empty();
}

} // namespace

balance::PlaytestStudy playtestStudy(const Subject& subject, const Progress& progress)
{
    return balance::studyPlaytests(*subject.project, subject.scenario,
                                   playedScenariosIn(subject.path, *subject.project), progress);
}

std::optional<balance::Pace> playtestPace(const Subject& subject)
{
    return hasPlaytests(subject) ? playtestStudy(subject).pace : std::nullopt;
}

ResultForms formsWithPlaytests(const Subject& subject, balance::PacedResult& played)
{
    if (!hasPlaytests(subject))
        return formsOf(played.result, played.pace);
    const balance::PlaytestStudy study = playtestStudy(subject);
    if (!played.pace)
        played.pace = study.pace;
    ResultForms forms = formsOf(played.result, played.pace);
    if (const auto* const batch = std::get_if<balance::BatchResult>(&played.result))
        std::ranges::move(balance::playtestSections(study, batch), std::back_inserter(forms.report.sections));
    return forms;
}

} // namespace hexwright::cli
