#include "store/project_copies.h"

#include "edit/difference.h"
#include "edit/playtest_edits.h"
#include "edit/scenario_edits.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"
#include "store/contents.h"
#include "store/excerpt.h"
#include "store/lineage.h"
#include "store/merge.h"
#include "store/overridden_values.h"
#include "store/revision_copier.h"
#include "store/transaction.h"

#include <QFileInfo>
#include <QSet>

namespace hexwright {
namespace {

/// Of the contents that both histories have, the one that ours came to last, or null. So it is with two projects that
/// began with the samples, and after Save As in 1.0.0. Two that only began empty have nothing in common.
const Revision* sharedByContent(const std::vector<Revision>& ours, const std::vector<Revision>& theirs)
{
    QSet<QString> hashes;
    for (const Revision& revision : theirs)
        hashes << revision.hash;
    hashes.remove(RevisionContents().hash());
    const Revision* last = nullptr;
    for (const Revision& revision : ours) {
        if (hashes.remove(revision.hash))
            last = &revision;
    }
    return last;
}

/// Merges one copy into the open project file.
class CopyMerger {
public:
    CopyMerger(Database& database, QString path, QString copy, const Progress& progress)
        : m_database(database), m_path(std::move(path)), m_copy(std::move(copy)), m_progress(progress),
          m_file(QFileInfo(m_copy).fileName().toStdString()), m_ours(selectNewest(database)),
          m_theirs(loadNewest(m_copy)), m_merge{m_ours.project, m_ours.project, Notices()}
    {
    }

    CopyMerge whole()
    {
        if (!m_ours.lineage.contains(m_theirs.lineage.back())) {
            join(fetch(m_theirs.lineage).project, m_theirs.project);
            save(m_theirs.lineage.back());
        }
        return m_merge;
    }

    CopyMerge only(const std::string& scenario)
    {
        const SharedVersion shared = fetch(idsInBoth(m_theirs.lineage, m_ours.lineage));
        const Project excerpt =
            namingFile(m_copy, [&] { return excerptOf(m_theirs.project, scenario, shared.project); });
        join(shared.project, excerpt);
        // We have deleted it, and now ask for it.
        if (m_merge.after.findScenario(scenario) == nullptr &&
            !renamingsBetween(shared.project, m_merge.after).contains(nameBefore(shared.project, excerpt, scenario))) {
            const Scenario theirs = resolve(excerpt, *excerpt.findScenario(scenario));
            std::ranges::move(valuesOverriddenBy(theirs, m_merge.after), std::back_inserter(m_merge.clashes));
            applyPatch(m_merge.after, importScenario(theirs));
        }
        if (excerpt != shared.project) {
            Parents parents = shared.parents;
            parents.excerptOf = m_theirs.lineage.back();
            const QString name = translated(Message::tr("“%1” from %2").arg(scenario).arg(m_file));
            save(appendRevision(m_database, excerpt, name, parents).id);
        } else if (m_merge.after != m_merge.before || newestRevision(m_database).id != m_ours.lineage.back()) {
            save(shared.parents.parent);
        }
        return m_merge;
    }

private:
    static std::string nameBefore(const Project& before, const Project& now, const std::string& scenario)
    {
        const ProjectScenario* was = earlierVersion(before, now, scenario);
        return was == nullptr ? scenario : was->name;
    }

    /// Appends these revisions of theirs, and gives the version that the merge starts from.
    SharedVersion fetch(const QStringList& ids)
    {
        const std::vector<Revision> ourOwn = selectRevisions(m_database, "ORDER BY number");
        readFrom(m_copy, [&](Database& from) {
            namingFile(m_path, [&] {
                copyRevisions(from, m_database, ids, m_progress, translated(Message::tr("From %1").arg(m_file)));
            });
        });
        SharedVersion shared = sharedVersion(m_database, m_ours.lineage, m_theirs.lineage);
        if (!shared.parents.parent.isEmpty())
            return shared;
        if (const Revision* alike = sharedByContent(ourOwn, listRevisions(m_copy))) {
            shared.project = selectProject(m_database, *alike);
            shared.parents.parent = alike->id;
        }
        return shared;
    }

    void join(const Project& base, const Project& theirs)
    {
        m_merge.after = mergeProjects(base, m_ours.project, theirs, m_merge.clashes, AlikePlaytests::AreOneGame);
        for (Diagnostic& clash : m_merge.clashes)
            clash.file = m_copy.toStdString();
    }

    void save(const QString& merged)
    {
        appendRevision(m_database, m_merge.after, translated(Message::tr("Merged with %1").arg(m_file)),
                       Parents{m_ours.lineage.back(), merged});
    }

    Database& m_database;
    QString m_path;
    QString m_copy;
    const Progress& m_progress;
    std::string m_file;
    Saved m_ours;
    Saved m_theirs;
    CopyMerge m_merge;
};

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
                         const Progress& progress, const std::map<QString, std::string>& onlyScenario)
{
    MergedCopies merged;
    writeInto(path, [&](Database& database) {
        for (const QString& copy : copies) {
            CopyMerger merger(database, path, copy, progress);
            merged.merges.push_back(onlyScenario.contains(copy) ? merger.only(onlyScenario.at(copy)) : merger.whole());
        }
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

} // namespace hexwright
