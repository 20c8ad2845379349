#include "cli/command.h"
#include "cli/console.h"
#include "edit/scenario_edits.h"
#include "samples/samples.h"
#include "samples/starters.h"
#include "serial/json_writer.h"
#include "store/project_file.h"

namespace hexwright::cli {
namespace {

const CliParameter starterOption{
    "--starter", "KIND", Message::tr("Begin with a small game: skirmish, co-operative, tower-defence or conquest")};
const CliParameter samplesFlag{"--samples", Message::tr("Fill it with the sample scenarios")};
const CliParameter boardsFlag{"--boards", Message::tr("Fill it with the boards of the catalogue")};

ExitStatus runNew(const Arguments& arguments)
{
    Project project = arguments.has(samplesFlag) ? sampleProject() : Project{};
    if (arguments.has(boardsFlag)) {
        for (const Scenario& board : boardCatalogue())
            applyPatch(project, importScenario(board));
    }
    if (arguments.has(starterOption))
        applyPatch(project, importScenario(starterNamed(arguments.text(starterOption)).scenario()));
    createProject(arguments.path(projectArgument), project);
    const std::string path = arguments.text(projectArgument);
    printAnswer(arguments, JsonLine().add("project", path), {Message::tr("Created %1").arg(path)});
    return ExitStatus::Done;
}

} // namespace

Command newCommand()
{
    return {"new",
            Message::tr("Create a project, never over an existing file"),
            "game.hexw --samples",
            {projectArgument, starterOption, samplesFlag, boardsFlag},
            runNew};
}

} // namespace hexwright::cli
