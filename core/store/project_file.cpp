#include "store/project_file.h"

#include "qtbase/text.h"
#include "store/git_folder.h"
#include "store/lineage.h"
#include "store/project_copies.h"
#include "store/revision_copier.h"
#include "store/revision_merge.h"
#include "store/transaction.h"

#include <QFileInfo>

namespace hexwright {
namespace {

Notices copyHistory(const QString& origin, Database& to, const QStringList& ids, const Progress& progress)
{
    if (!QFileInfo::exists(origin))
        return {};
    int leftOut = 0;
    try {
        readFrom(origin, [&](Database& from) { leftOut = copyRevisions(from, to, ids, progress); });
    } catch (const Error& error) { // the work in hand matters more
        return {{Message::tr("your work is saved, but not all of its history: %1").arg(error.message())}};
    }
    if (leftOut == 0)
        return {};
    return {{Message::tr("damaged revisions and results that are left out: %1").arg(leftOut)}};
}

bool hasRevision(const QString& path, const QString& id)
{
    try {
        return std::ranges::count(listRevisions(path), id, &Revision::id) > 0;
    } catch (const Error&) {
        return false;
    }
}

/// One save into a file that others may have saved to.
struct SaveOnTop {
    Database& database;
    const QString& path;
    const SaveOptions& options;
    NewestWhole theirs;
    Project project; ///< what was edited, and then what is saved
    Notices notices;

    [[nodiscard]] QString openedId() const { return options.lineage.value(options.lineage.size() - 1); }

    Revision append(const QString& mine = {})
    {
        return appendRevision(database, project, options.revisionName, Parents{theirs.revision.id, mine});
    }

    Revision appendJoined(const QString& mine, const QStringList& base, AlikePlaytests alike)
    {
        ClashLog clashes;
        project = mergeRevisions(database, {mine, theirs.revision.id, base}, notices, clashes, alike);
        return append(mine);
    }

    Revision joinWithLaterWork(const Project& base)
    {
        // What lies before the base must not be taken for someone's later work.
        if (theirs.revision.hash == options.baseHash ||
            !selectRevisions(database, "WHERE hash = ? AND number > ?", {options.baseHash, theirs.revision.number})
                 .empty())
            return append();
        ClashLog clashes;
        Project joined = mergeProjects(base, project, theirs.project, notices, clashes, AlikePlaytests::AreTwoGames);
        if (clashes.met.empty()) {
            project = std::move(joined);
            return append();
        }
        QString start = openedId();
        if (!lineageOf(database, theirs.revision).contains(start) ||
            !isWhole(database, revisionWithId(database, start)))
            start = appendRevision(database, base, {}, Parents()).id;
        const QString name = translated(Message::tr("Mine, before the merge"));
        const QString mine = appendRevision(database, project, name, Parents{start}).id;
        notices.clear();
        return appendJoined(mine, {start}, AlikePlaytests::AreTwoGames);
    }

    /// The file is another copy than the one that the edits began in, so what they began from may be news to it too.
    Revision joinWithReplacement()
    {
        if (options.ifReplaced == IfReplaced::JoinOutsideGit && !gitFolderOf(path).isEmpty()) {
            throw Error(Message::tr("another version has taken its place, perhaps that of another git branch. Nothing "
                                    "is saved until you choose what to do in the bar above the map"));
        }
        // A sync tool may have set our file aside, with the history that this one lacks.
        for (const QString& copy : namesakesOf(path)) {
            if (hasRevision(copy, openedId()))
                readFrom(copy,
                         [&](Database& from) { copyRevisions(from, database, options.lineage, options.progress); });
        }
        const SharedVersion shared = sharedVersion(database, options.lineage, lineageOf(database, theirs.revision));
        const std::vector<Revision> opened = selectRevisions(database, "WHERE id = ?", {openedId()});
        const QString name = translated(Message::tr("Open in the editor when the file was replaced"));
        const QString mine =
            appendRevision(database, project, name, opened.empty() ? shared.parents() : Parents{opened.front().id}).id;
        notices.push_back({Message::tr("the file had been replaced; your version is in its history as “%1”")
                               .arg(name.toStdString())});
        return appendJoined(mine, shared.ids, AlikePlaytests::AreOneGame);
    }
};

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
        Notices notices = copyHistory(origin, database, options.lineage + revisionsOfClashes(edited), options.progress);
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
        SaveOnTop save{database, path, options, newestWholeRevision(database), edited};
        const bool continues =
            options.baseHash.isEmpty() || options.ifReplaced == IfReplaced::CarryEdits ||
            continuesFrom(selectRevisions(database, "ORDER BY number"), options.baseHash, options.lineage);
        const Revision revision = continues ? save.joinWithLaterWork(base) : save.joinWithReplacement();
        const NewestWhole& theirs = save.theirs;
        if (theirs.damagedNewest != 0 && theirs.damagedNewest != options.knownDamage) {
            save.notices.push_back({Message::tr("%1 in revision %2. Your version is saved after it, and is whole")
                                        .arg(theirs.damage)
                                        .arg(theirs.damagedNewest)});
        }
        saved = savedAs(database, revision, std::move(save.project));
        saved.notices = std::move(save.notices);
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
