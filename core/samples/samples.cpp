#include "samples/samples.h"

#include "edit/scenario_edits.h"
#include "formats/formats.h"

namespace hexwright {

Project sampleProject()
{
    Project project;
    for (const char* name : {HEXWRIGHT_SAMPLES})
        applyPatch(project, importScenario(readScenarioFile(QStringLiteral(":/samples/") + name).scenario));
    return project;
}

std::vector<Scenario> boardCatalogue()
{
    std::vector<Scenario> boards;
    for (const char* name : {HEXWRIGHT_BOARDS})
        boards.push_back(readScenarioFile(QStringLiteral(":/boards/") + name).scenario);
    return boards;
}

} // namespace hexwright
