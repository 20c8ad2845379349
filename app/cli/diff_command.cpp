#include "cli/console.h"
#include "cli/diff_review.h"
#include "cli/difference_printer.h"
#include "cli/revisions.h"
#include "cli/source.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"
#include "store/file_header.h"
#include "store/project_file.h"

#include <QFileInfo>

namespace hexwright::cli {
namespace {

const CliParameter earlierArgument{"A", Message::tr("A project, or any file that can be imported"),
                                   CliParameter::Required};
const CliParameter laterArgument{"B", Message::tr("Another; without it, two revisions of A are compared"),
                                 CliParameter::Optional};

struct Version {
    QString path;
    Message title;
    std::optional<Project> project;
    std::vector<Scenario> ofFile; ///< if it is no project
};

Version versionAt(const QString& path, const std::string* revision)
{
    const Message file = Message::verbatim(QFileInfo(path).fileName().toStdString());
    if (revision == nullptr)
        return {path, file, isProjectPath(path) ? std::optional(loadProject(path)) : std::nullopt};
    const Revision found = findRevision(path, qstring(*revision));
    Message title = found.name.isEmpty() ? Message::tr("%1, revision %2") : Message::tr("%1, revision %2, “%3”");
    return {path, std::move(title).arg(file).arg(found.number).arg(found.name.toStdString()),
            loadRevision(path, found.number)};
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

/// `compare` takes two projects, or two scenarios.
auto compareVersions(const Version& from, const Version& to, const Arguments& arguments, const auto& compare)
{
    if (from.project && to.project && !arguments.has(scenarioOption))
        return compare(*from.project, *to.project);
    if (from.project) {
        const Scenario later = scenarioOf(to, arguments);
        return compare(scenarioOf(from, arguments, later.name), later);
    }
    const Scenario earlier =
        to.project ? scenarioOf(from, arguments) : chooseScenarios(from.ofFile, from.path, arguments).front();
    return compare(earlier, scenarioOf(to, arguments, earlier.name));
}

ExitStatus runDiff(const Arguments& arguments)
{
    const auto revisions = arguments.all(revisionOption(CliParameter::Repeated));
    if (revisions.size() > 2 || (revisions.empty() && !arguments.has(laterArgument)))
        throw Error(Message::tr("diff takes two sources, or a project and --revision once or twice"));
    const QString laterPath = arguments.path(arguments.has(laterArgument) ? laterArgument : earlierArgument);
    checkReviewFile(arguments, {arguments.path(earlierArgument), laterPath});
    Version from = versionAt(arguments.path(earlierArgument), revisions.empty() ? nullptr : revisions.data());
    Version to = versionAt(laterPath, revisions.size() < 2 ? nullptr : &revisions[1]);
    readFiles(from, to, arguments);
    if (arguments.has(reviewOption)) {
        Review review =
            compareVersions(from, to, arguments, [](const auto& was, const auto& is) { return reviewOf(was, is); });
        review.before = from.title;
        review.after = to.title;
        deliverReview(std::move(review), to.project, arguments);
        return ExitStatus::Done;
    }
    const std::vector<Difference> found =
        compareVersions(from, to, arguments, [](const auto& was, const auto& is) { return differences(was, is); });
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
             sourceColumnOptions, reviewOption, gamesOption, seedOption, botsOption, threadsOption, paceOption},
            runDiff,
            true};
}

} // namespace hexwright::cli
