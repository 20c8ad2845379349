#include "lab/lab_subject.h"

#include "edit/playtest_edits.h"
#include "store/played_scenarios.h"

namespace hexwright {

LabSubject::LabSubject(const Document& document, const FileActions& files)
    : project(document.project()), scenario(document.scenario()), path(files.path())
{
}

balance::PlaytestStudy LabSubject::studyOf(const Scenario& other, const Progress& progress,
                                           const balance::Deadline& deadline) const
{
    return balance::studyPlaytests(project, other, playedScenariosIn(path, project), progress, spareThreads(),
                                   deadline);
}

std::optional<balance::Pace> LabSubject::paceOfVariants(const balance::Lineup& lineup, const Progress& progress,
                                                        const std::optional<balance::Pace>& assumed) const
{
    return atPeoplesSkill(assumed ? assumed : study(progress).pace, project, scenario, lineup,
                          balance::PacedGames::OfVariants, {spareThreads(), progress});
}

PeoplesGames::PeoplesGames(const Project& project) : playtests(project.playtests)
{
    std::ranges::copy_if(project.settings, std::back_inserter(replays),
                         [](const Setting& setting) { return setting.name.starts_with(replaySettingPrefix); });
}

std::optional<balance::Pace> paceToAimBy(const std::optional<balance::Pace>& pace, const ScenarioBody& scenario)
{
    return !pace && scenario.targets.minutes ? balance::assumedPaceOf(scenario) : pace;
}

int spareThreads()
{
    return std::max(balance::allThreads() - 1, 1);
}

} // namespace hexwright
