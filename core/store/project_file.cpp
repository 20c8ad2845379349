#include "store/project_file.h"

#include "qtbase/text.h"
#include "store/lineage.h"
#include "store/merge.h"
#include "store/revision_copier.h"
#include "store/transaction.h"

#include <QFileInfo>

namespace hexwright {
namespace {

Notices copyHistory(const QString& origin, Database& to, const SaveOptions& options)
{
    if (!QFileInfo::exists(origin))
        return {};
    int leftOut = 0;
    try {
        readFrom(origin, [&](Database& from) { leftOut = copyRevisions(from, to, options.lineage, options.progress); });
    } catch (const Error& error) { // the work in hand matters more
        return {{Message::tr("your work is saved, but not all of its history: %1").arg(error.message())}};
    }
    if (leftOut == 0)
        return {};
    return {{Message::tr("damaged revisions and results that are left out: %1").arg(leftOut)}};
}

/// The file is another copy than the one that `edited` began in, so what `edited` began from may be news to it too.
Revision joinWithReplacement(Database& database, const NewestWhole& theirs, Project& edited, const SaveOptions& options,
                             Notices& notices)
{
    const SharedVersion shared = sharedVersion(database, options.lineage, lineageOf(database, theirs.revision));
    const QString name = translated(Message::tr("Open in the editor when the file was replaced"));
    const Revision ours = appendRevision(database, edited, name, shared.parents);
    edited = mergeProjects(shared.project, edited, theirs.project, notices, AlikePlaytests::AreOneGame);
    notices.push_back(
        {Message::tr("the file had been replaced; your version is in its history as “%1”").arg(name.toStdString())});
    return appendRevision(database, edited, options.revisionName, Parents{theirs.revision.id, ours.id});
}

} // namespace

Saved loadNewest(const QString& path)
{
    return resultOf(readFrom, path, selectNewest);
}

Saved loadNewestWhole(const QString& path)
{
    Saved saved;
    readFrom(path, [&](Database& database) {
        NewestWhole found = newestWholeRevision(database);
        saved = savedAs(database, found.revision, std::move(found.project));
        saved.damagedNewest = found.damagedNewest;
        if (found.damagedNewest == 0)
            return;
        saved.notices.push_back(
            {Message::tr("%1 in revision %2. This is revision %3, the newest that is whole. Saving makes it the newest")
                 .arg(found.damage)
                 .arg(found.damagedNewest)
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
    return saveProjectAs(path, IfFileExists::Refuse, {}, project, {.progress = progress});
}

Saved saveProjectAs(const QString& path, IfFileExists existing, const QString& origin, const Project& edited,
                    const SaveOptions& options)
{
    Saved saved;
    (existing == IfFileExists::Replace ? writeOver : writeNew)(path, [&](Database& database) {
        Notices notices = copyHistory(origin, database, options);
        saved = savedAs(database, appendRevision(database, edited, options.revisionName), edited);
        saved.notices = std::move(notices);
        options.progress.commit();
    });
    return saved;
}

Saved saveProject(const QString& path, const Project& base, const Project& edited, const SaveOptions& options)
{
    if (!QFileInfo::exists(path))
        throw Error(Message::tr("the file has been moved or deleted since it was opened"), {}, path.toStdString());
    Saved saved;
    writeInto(path, [&](Database& database) {
        const NewestWhole theirs = newestWholeRevision(database);
        Project project = edited;
        Notices notices;
        Revision revision;
        if (options.baseHash.isEmpty() ||
            continuesFrom(selectRevisions(database, "ORDER BY number"), options.baseHash, options.lineage)) {
            // What lies before the base must not be taken for someone's later work.
            const bool nothingLater =
                theirs.revision.hash == options.baseHash ||
                !selectRevisions(database, "WHERE hash = ? AND number > ?", {options.baseHash, theirs.revision.number})
                     .empty();
            if (!nothingLater)
                project = mergeProjects(base, edited, theirs.project, notices);
            revision = appendRevision(database, project, options.revisionName, Parents{theirs.revision.id});
        } else {
            revision = joinWithReplacement(database, theirs, project, options, notices);
        }
        if (theirs.damagedNewest != 0 && theirs.damagedNewest != options.knownDamage) {
            notices.push_back({Message::tr("%1 in revision %2. Your version is saved after it, and is whole")
                                   .arg(theirs.damage)
                                   .arg(theirs.damagedNewest)});
        }
        saved = savedAs(database, revision, std::move(project));
        saved.notices = std::move(notices);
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
