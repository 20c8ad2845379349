#include "cli/command.h"
#include "cli/console.h"
#include "exchange/samples.h"
#include "serial/json_writer.h"
#include "store/project_file.h"

namespace hexwright::cli {
namespace {

const Parameter samplesFlag{"--samples", Parameter::Flag, {}, Message::tr("Fill it with the sample scenarios")};

ExitStatus runNew(const Arguments& arguments)
{
    const Project project = arguments.has(samplesFlag) ? sampleProject() : Project{};
    createProject(arguments.path(projectArgument), project);
    const std::string path = arguments.text(projectArgument);
    if (arguments.has(jsonFlag))
        printJson(JsonLine().add("project", path).json() + '\n');
    else
        printLine(Message::tr("Created %1").arg(path));
    return ExitStatus::Done;
}

} // namespace

Command newCommand()
{
    return {"new",
            Message::tr("Create a project, never over an existing file"),
            "game.hexw --samples",
            {projectArgument, samplesFlag},
            runNew};
}

} // namespace hexwright::cli
