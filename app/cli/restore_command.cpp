#include "cli/console.h"
#include "cli/revisions.h"
#include "qtbase/text.h"

namespace hexwright::cli {
namespace {

ExitStatus runRestore(const Arguments& arguments)
{
    const QString path = arguments.path(projectArgument);
    const Revision old = findRevision(path, qstring(arguments.text(revisionOption(CliParameter::Required))));
    restoreRevision(path, old.number);
    const Revision newest = listRevisions(path).back();
    printAnswer(
        arguments, revisionJson(newest),
        {Message::tr("The newest revision, %1, has the content of revision %2").arg(newest.number).arg(old.number)});
    return ExitStatus::Done;
}

} // namespace

Command restoreCommand()
{
    return {"restore",
            Message::tr("Bring back an earlier revision, as a new one"),
            "game.hexw --revision 3",
            {projectArgument, revisionOption(CliParameter::Required)},
            runRestore};
}

} // namespace hexwright::cli
