#include "cli/lab/playtest_pace.h"

#include "balance/playtests/sections.h"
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

std::vector<ReportSection> playtestSectionsFor(const Subject& subject, const balance::BatchResult& result)
{
    return hasPlaytests(subject) ? balance::playtestSections(playtestStudy(subject), &result)
                                 : std::vector<ReportSection>();
}

} // namespace hexwright::cli
