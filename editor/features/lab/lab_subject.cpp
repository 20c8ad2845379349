#include "lab/lab_subject.h"

#include "store/played_scenarios.h"

namespace hexwright {

LabSubject::LabSubject(const Document& document, const FileActions& files)
    : project(document.project()), scenario(document.scenario()), path(files.path())
{
}

balance::PlaytestStudy LabSubject::studyOf(const Scenario& other, const Progress& progress) const
{
    return balance::studyPlaytests(project, other, playedScenariosIn(path, project), progress, spareThreads());
}

int spareThreads()
{
    return std::max(balance::allThreads() - 1, 1);
}

} // namespace hexwright
