#include "cli/console.h"
#include "cli/difference_printer.h"
#include "linked/refresh.h"
#include "linked/table_import.h"
#include "qtbase/text.h"
#include "store/project_file.h"

#include <QFileInfo>

namespace hexwright::cli {
namespace {

const CliParameter refreshFlag{"--refresh", Message::tr("Give the project what has changed in its linked files")};
const CliParameter allowLinksFlag{
    "--allow", Message::tr("Let the project read all of its linked files, now and later on this machine")};
const CliParameter unlinkOptions{"--unlink", "FILE",
                                 Message::tr("Stop reading this file again. May be given several times"),
                                 CliParameter::Repeated};

void unlinkFiles(Project& project, const Arguments& arguments)
{
    const QString projectPath = arguments.path(projectArgument);
    for (const QString& path : arguments.paths(unlinkOptions)) {
        const QString file = linkFileFor(projectPath, QFileInfo(path).absoluteFilePath());
        std::vector<FileLink> links = fileLinks(project);
        std::erase_if(links, [&](const FileLink& link) { return link.file != file; });
        if (links.empty())
            throw Error(Message::tr("the project has no link to this file"), {}, path.toStdString());
        for (const FileLink& link : links)
            removeLink(link).change(project);
    }
}

Notices problemsOfLinks(const LinkRefresh& found)
{
    Notices problems;
    for (const LinkedFile& file : found.files) {
        if (file.state == LinkState::Faulty)
            problems.push_back(file.problem);
        else if (file.state == LinkState::Missing)
            problems.push_back({Message::tr("there is no such file"), {}, file.path.toStdString()});
        for (const QString& path : file.toAllow) {
            problems.push_back(
                {Message::tr("the project would read this file; if it may, add --allow"), {}, path.toStdString()});
        }
    }
    return problems;
}

void printLinks(const LinkRefresh& found, const Arguments& arguments)
{
    std::vector<QStringList> rows;
    std::vector<std::string> json;
    for (const FileLink& link : fileLinks(found.project)) {
        const LinkState state = found.stateOf(pathOfLink(arguments.path(projectArgument), link));
        rows.push_back({labelOfTable(link.file, link.sheet), translated(useOfLink(link)), translated(titleOf(state))});
        json.push_back(JsonLine()
                           .add("file", link.file.toStdString())
                           .add("sheet", link.sheet)
                           .add("kind", nameOf(link.kind))
                           .add("deck", link.deck)
                           .add("state", nameOf(state))
                           .json());
    }
    if (arguments.has(jsonFlag)) {
        const auto textJson = [](const Diagnostic& each) { return jsonText(each.message().english()); };
        printJson(JsonLine()
                      .raw("links", jsonList(json, std::identity()))
                      .raw("differences", differencesJson(found.changes))
                      .raw("overruled", jsonList(found.overruled, textJson))
                      .add("refreshed", arguments.has(refreshFlag)));
    } else if (rows.empty()) {
        printLine(Message::tr("The project links no file."));
    } else {
        printTable({Message::tr("File"), Message::tr("Gives"), Message::tr("State")}, std::move(rows));
        if (!found.changes.empty())
            printDifferences(found.changes);
        if (!found.changes.empty() && !arguments.has(refreshFlag))
            printLine(Message::tr("Nothing was written; --refresh makes these changes."));
    }
}

ExitStatus runLinks(const Arguments& arguments)
{
    const QString path = arguments.path(projectArgument);
    if (arguments.has(allowLinksFlag) && !arguments.has(refreshFlag))
        throw Error(Message::tr("--allow goes only with --refresh"));
    if (arguments.has(unlinkOptions))
        updateProject(path, {Message::tr("Unlink"), [&](Project& project) { unlinkFiles(project, arguments); }});
    LinkRefresh found;
    if (arguments.has(refreshFlag)) {
        const auto refresh = [&](Project& project) {
            found = refreshLinks(project, path, {.allowAll = arguments.has(allowLinksFlag)});
            project = found.project;
        };
        updateProject(path, {Message::tr("Read linked files again"), refresh});
        noteImported(path, found.read);
    } else {
        found = refreshLinks(loadProject(path), path);
    }
    printLinks(found, arguments);
    const Notices problems = problemsOfLinks(found);
    for (const Notices& notices : {found.remarks, found.overruled, problems})
        printNotices(notices);
    return problems.empty() ? ExitStatus::Done : ExitStatus::AnswerIsNo;
}

} // namespace

Command linksCommand()
{
    return {"links",
            Message::tr("Show what has changed in a project’s linked tables and pictures, or read them again"),
            "game.hexw --refresh",
            {projectArgument, refreshFlag, allowLinksFlag, unlinkOptions},
            runLinks};
}

} // namespace hexwright::cli
