#include "cli/console.h"
#include "cli/revisions.h"
#include "qtbase/text.h"
#include "store/verification.h"

#include <QStringList>

namespace hexwright::cli {
namespace {

const CliParameter revisionNameOption{"--name", "NAME",
                                      Message::tr("Names the newest revision, or the one that --revision picks")};
const CliParameter verifyFlag{"--verify",
                              Message::tr("Checks the whole file, and exits with 1 if any of it is damaged")};

void applyName(const QString& path, const Arguments& arguments)
{
    const CliParameter picked = revisionOption(CliParameter::Optional);
    if (!arguments.has(revisionNameOption)) {
        if (arguments.has(picked))
            throw Error(Message::tr("--revision goes with --name here"));
        return;
    }
    const QString reference =
        arguments.has(picked) ? qstring(arguments.text(picked)) : QString::number(listRevisions(path).size());
    nameRevision(path, findRevision(path, reference).number, qstring(arguments.text(revisionNameOption)).trimmed());
}

ExitStatus verifyRevisions(const QString& path, const Arguments& arguments)
{
    const ProjectDamage damage = verifyProject(path);
    const ExitStatus status = damage.any() ? ExitStatus::AnswerIsNo : ExitStatus::Done;
    if (arguments.has(jsonFlag)) {
        const auto numberJson = [](qint64 number) { return std::to_string(number); };
        JsonLine line;
        line.raw("damaged", jsonList(damage.revisions, numberJson));
        if (!damage.results.empty())
            line.raw("damagedResults", jsonList(damage.results, numberJson));
        printJson(line.unlessDefault("damagedTables", damage.tables));
        return status;
    }
    for (const qint64 number : damage.revisions)
        printLine(Message::tr("Revision %1 is damaged").arg(number));
    for (const qint64 number : damage.results)
        printLine(Message::tr("Result %1 is damaged").arg(number));
    if (damage.tables)
        printLine(Message::tr(
            "The file is damaged: its parts do not fit together, as after a sync or a copy that stopped halfway"));
    printLine(damage.any() ? Message::tr("Save As in the editor writes a sound file with all that is whole")
                           : Message::tr("Every revision is whole"));
    return status;
}

ExitStatus runHistory(const Arguments& arguments)
{
    const QString path = arguments.path(projectArgument);
    applyName(path, arguments);
    if (arguments.has(verifyFlag))
        return verifyRevisions(path, arguments);
    const std::vector<Revision> revisions = listRevisions(path);
    if (arguments.has(jsonFlag)) {
        printJson(JsonLine().raw("revisions",
                                 jsonList(revisions, [](const Revision& each) { return revisionJson(each).json(); })));
        return ExitStatus::Done;
    }
    std::vector<QStringList> rows;
    rows.reserve(revisions.size());
    for (const Revision& revision : revisions)
        rows.push_back({QString::number(revision.number), revision.savedAt.toLocalTime().toString("yyyy-MM-dd HH:mm"),
                        revision.id.left(8), revision.name});
    printTable({Message::tr("Revision"), Message::tr("Saved"), Message::tr("Id"), Message::tr("Name")}, rows);
    return ExitStatus::Done;
}

} // namespace

Command historyCommand()
{
    return {"history",
            Message::tr("List a project's revisions, or name one"),
            "game.hexw --name \"after Tuesday's playtest\"",
            {projectArgument, revisionNameOption, revisionOption(CliParameter::Optional), verifyFlag},
            runHistory};
}

} // namespace hexwright::cli
