#include "cli/console.h"
#include "cli/difference_printer.h"
#include "cli/revisions.h"
#include "cli/source.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"
#include "store/file_header.h"
#include "store/project_file.h"

namespace hexwright::cli {
namespace {

const CliParameter earlierArgument{"A", Message::tr("A project, or any file that can be imported"),
                                   CliParameter::Required};
const CliParameter laterArgument{"B", Message::tr("Another; without it, two revisions of A are compared"),
                                 CliParameter::Optional};

struct Version {
    QString path;
    std::optional<Project> project;
    std::vector<Scenario> ofFile; ///< if it is no project
};

Version versionAt(const QString& path, const std::string* revision)
{
    if (revision != nullptr)
        return {path, loadRevision(path, findRevision(path, qstring(*revision)).number)};
    return {path, isProjectPath(path) ? std::optional(loadProject(path)) : std::nullopt};
}

/// Together, since --column may fit only one of them.
void readFiles(Version& from, Version& to, const Arguments& arguments)
{
    QStringList paths;
    for (const Version* version : {&from, &to}) {
        if (!version->project)
            paths << version->path;
    }
    std::vector<std::vector<Scenario>> read = scenariosAtEach(paths, arguments);
    if (!from.project)
        from.ofFile = std::move(read.front());
    if (!to.project)
        to.ofFile = std::move(read.back());
}

/// A file is its one scenario. A project gives the one that --scenario names, or else the one named like `other`.
Scenario scenarioOf(const Version& version, const Arguments& arguments, const std::string& other = {})
{
    if (!version.project)
        return version.ofFile.front();
    const std::vector<Scenario> all = scenariosIn(*version.project);
    if (all.size() == 1 && !arguments.has(scenarioOption))
        return all.front();
    return namingFile(version.path, [&] {
        return scenarioNamed(all, arguments.has(scenarioOption) ? arguments.text(scenarioOption) : other);
    });
}

std::vector<Difference> differencesAskedFor(const Arguments& arguments)
{
    const auto revisions = arguments.all(revisionOption(CliParameter::Repeated));
    if (revisions.size() > 2 || (revisions.empty() && !arguments.has(laterArgument)))
        throw Error(Message::tr("diff takes two sources, or a project and --revision once or twice"));
    Version from = versionAt(arguments.path(earlierArgument), revisions.empty() ? nullptr : revisions.data());
    Version to = versionAt(arguments.path(arguments.has(laterArgument) ? laterArgument : earlierArgument),
                           revisions.size() < 2 ? nullptr : &revisions[1]);
    readFiles(from, to, arguments);
    if (from.project && to.project && !arguments.has(scenarioOption))
        return differences(*from.project, *to.project);
    if (from.project) {
        const Scenario later = scenarioOf(to, arguments);
        return differences(scenarioOf(from, arguments, later.name), later);
    }
    const Scenario earlier = to.project ? scenarioOf(from, arguments)
                                        : chooseScenarios(std::move(from.ofFile), from.path, arguments).front();
    return differences(earlier, scenarioOf(to, arguments, earlier.name));
}

ExitStatus runDiff(const Arguments& arguments)
{
    const std::vector<Difference> found = differencesAskedFor(arguments);
    if (arguments.has(jsonFlag))
        printJson(JsonLine().raw("differences", differencesJson(found)));
    else
        printDifferences(found);
    return ExitStatus::Done;
}

} // namespace

Command diffCommand()
{
    return {"diff",
            Message::tr("Tell what differs between two sources, or two revisions of a project"),
            "game.hexw --revision 2 --revision 5",
            {earlierArgument, laterArgument, revisionOption(CliParameter::Repeated), scenarioOption, encodingOption,
             sourceColumnOptions},
            runDiff};
}

} // namespace hexwright::cli
