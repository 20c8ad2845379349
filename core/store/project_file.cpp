#include "store/project_file.h"

#include "qtbase/text.h"
#include "store/merge.h"
#include "store/revisions.h"
#include "store/transaction.h"

#include <QFileInfo>

namespace hexwright {
namespace {

Saved writeAsFirstRevision(decltype(writeNew) write, const QString& path, const Project& project,
                           const Progress& progress)
{
    Saved saved{project};
    write(path, [&](Database& database) {
        saved.hash = appendRevision(database, project);
        progress.commit();
    });
    return saved;
}

Saved selectNewest(Database& database)
{
    NewestWhole found = newestWholeRevision(database);
    if (found.passedOver != 0) {
        throw Error(Message::tr("%1 in revision %2. Revision %3 is whole: open the project in the editor, or run "
                                "“hexwright restore” with --revision %3")
                        .arg(found.damage)
                        .arg(found.passedOver)
                        .arg(found.revision.number));
    }
    return {std::move(found.project), found.revision.hash};
}

} // namespace

Saved loadNewest(const QString& path)
{
    Saved saved;
    readFrom(path, [&](Database& database) { saved = selectNewest(database); });
    return saved;
}

Saved loadNewestWhole(const QString& path)
{
    Saved saved;
    readFrom(path, [&](Database& database) {
        NewestWhole found = newestWholeRevision(database);
        saved = {std::move(found.project), found.revision.hash, {}, found.passedOver};
        if (found.passedOver == 0)
            return;
        saved.notices.push_back(
            {Message::tr("%1 in revision %2. This is revision %3, the newest that is whole. Saving makes it the newest")
                 .arg(found.damage)
                 .arg(found.passedOver)
                 .arg(found.revision.number),
             {},
             path.toStdString()});
    });
    return saved;
}

Project loadProject(const QString& path)
{
    return loadNewest(path).project;
}

Saved createProject(const QString& path, const Project& project, const Progress& progress)
{
    return writeAsFirstRevision(writeNew, path, project, progress);
}

Saved replaceProject(const QString& path, const Project& project, const Progress& progress)
{
    return writeAsFirstRevision(writeOver, path, project, progress);
}

Saved saveProject(const QString& path, const Project& base, const Project& edited, const SaveOptions& options)
{
    if (!QFileInfo::exists(path))
        throw Error(Message::tr("the file has been moved or deleted since it was opened"), {}, path.toStdString());
    Saved saved;
    writeInto(path, [&](Database& database) {
        const NewestWhole theirs = newestWholeRevision(database);
        // What lies before the base must not be taken for someone's later work.
        const bool nothingLater =
            theirs.revision.hash == options.baseHash ||
            !selectRevisions(database, "WHERE hash = ? AND number > ?", {options.baseHash, theirs.revision.number})
                 .empty();
        saved.project = nothingLater ? edited : mergeProjects(base, edited, theirs.project, saved.notices);
        if (theirs.passedOver != 0 && theirs.passedOver != options.knownDamage) {
            saved.notices.push_back({Message::tr("%1 in revision %2. Your version is saved after it, and is whole")
                                         .arg(theirs.damage)
                                         .arg(theirs.passedOver)});
        }
        if (!options.baseHash.isEmpty() && selectRevisions(database, "WHERE hash = ?", {options.baseHash}).empty()) {
            const QString name = translated(Message::tr("Open in the editor when the file was replaced"));
            appendRevision(database, edited, name);
            saved.notices.push_back({Message::tr("the file had been replaced; your version is in its history as “%1”")
                                         .arg(name.toStdString())});
        }
        saved.hash = appendRevision(database, saved.project, options.revisionName);
        options.progress.commit();
    });
    return saved;
}

void updateProject(const QString& path, const Patch& patch)
{
    writeInto(path, [&](Database& database) {
        Project project = selectNewest(database).project;
        applyPatch(project, patch);
        appendRevision(database, project);
    });
}

} // namespace hexwright
