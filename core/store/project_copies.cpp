#include "store/project_copies.h"

#include "qtbase/paths.h"
#include "qtbase/text.h"
#include "store/lineage.h"
#include "store/merge.h"
#include "store/revision_copier.h"
#include "store/transaction.h"

#include <QFileInfo>
#include <QSet>

namespace hexwright {
namespace {

/// Save As in 1.0.0 began a history of its own, whose first revision has the content of one of the original's. Two
/// first revisions that are alike are only two projects that both began empty, or with the samples.
const Revision* branchPoint(const std::vector<Revision>& original, const std::vector<Revision>& branch)
{
    const auto found =
        branch.empty() ? original.end() : std::ranges::find(original, branch.front().hash, &Revision::hash);
    return found == original.end() || found == original.begin() ? nullptr : &*found;
}

/// Our revision with the content at which one of the two files branched from the other, or null.
const Revision* sharedByContent(const std::vector<Revision>& ours, const std::vector<Revision>& theirs)
{
    return branchPoint(theirs, ours) != nullptr ? &ours.front() : branchPoint(ours, theirs);
}

Project joinedWithCopy(Database& database, const Saved& ours, const QString& copy, const Saved& theirs,
                       Notices& clashes)
{
    SharedVersion shared = sharedVersion(database, ours.lineage, theirs.lineage);
    if (shared.parents.parent.isEmpty()) {
        const std::vector<Revision> revisions = selectRevisions(database, "ORDER BY number");
        if (const Revision* revision = sharedByContent(revisions, listRevisions(copy)))
            shared.project = selectProject(database, *revision);
    }
    Project joined = mergeProjects(shared.project, ours.project, theirs.project, clashes, AlikePlaytests::AreOneGame);
    for (Diagnostic& clash : clashes)
        clash.file = copy.toStdString();
    return joined;
}

CopyMerge mergeCopy(Database& database, const QString& path, const QString& copy, const Progress& progress)
{
    const Saved ours = selectNewest(database);
    const Saved theirs = loadNewest(copy);
    CopyMerge merge{ours.project, ours.project, {}};
    if (ours.lineage.contains(theirs.lineage.back()))
        return merge;
    merge.after = joinedWithCopy(database, ours, copy, theirs, merge.clashes);
    const std::string file = QFileInfo(copy).fileName().toStdString();
    readFrom(copy, [&](Database& from) {
        namingFile(path, [&] {
            copyRevisions(from, database, theirs.lineage, progress, translated(Message::tr("From %1").arg(file)));
        });
    });
    appendRevision(database, merge.after, translated(Message::tr("Merged with %1").arg(file)),
                   Parents{ours.lineage.back(), theirs.lineage.back()});
    return merge;
}

} // namespace

bool isCopyOf(const QString& path, const QString& other)
{
    const std::vector<Revision> ours = listRevisions(path);
    const std::vector<Revision> theirs = listRevisions(other);
    QSet<QString> ids;
    for (const Revision& revision : ours)
        ids << revision.id;
    return std::ranges::any_of(theirs, [&](const Revision& revision) { return ids.contains(revision.id); }) ||
           sharedByContent(ours, theirs) != nullptr;
}

MergedCopies mergeCopies(const QString& path, const QStringList& copies, const std::optional<Patch>& patch,
                         const Progress& progress)
{
    MergedCopies merged;
    writeInto(path, [&](Database& database) {
        for (const QString& copy : copies)
            merged.merges.push_back(mergeCopy(database, path, copy, progress));
        merged.saved = selectNewest(database);
        if (patch) {
            Project project = merged.saved.project;
            applyPatch(project, *patch);
            const Revision revision = appendRevision(database, project);
            merged.saved = savedAs(database, revision, std::move(project));
        }
        progress.commit();
    });
    return merged;
}

Project mergedWithCopy(const QString& path, const QString& copy, Notices& clashes)
{
    Project joined;
    readFrom(path, [&](Database& database) {
        joined = joinedWithCopy(database, selectNewest(database), copy, loadNewest(copy), clashes);
    });
    return joined;
}

} // namespace hexwright
