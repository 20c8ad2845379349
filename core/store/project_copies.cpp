#include "store/project_copies.h"

#include "edit/difference.h"
#include "edit/playtest_edits.h"
#include "edit/scenario_edits.h"
#include "qtbase/paths.h"
#include "qtbase/text.h"
#include "store/contents.h"
#include "store/excerpt.h"
#include "store/lineage.h"
#include "store/overridden_values.h"
#include "store/revision_copier.h"
#include "store/revision_merge.h"
#include "store/transaction.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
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

QStringList idsOf(const std::vector<Revision>& revisions)
{
    QStringList ids;
    for (const Revision& revision : revisions)
        ids << revision.id;
    return ids;
}

/// Its revisions, oldest first, and then its results. Each goes by the same text in every copy.
QStringList workIn(const QString& path)
{
    return resultOf(readFrom, path, [](Database& database) {
        QStringList work = lineageOf(database, newestRevision(database));
        const QSet<QString> lineage(work.begin(), work.end());
        for (const Row& row : database.run("SELECT id, results.hash FROM results JOIN revisions "
                                           "ON revision = revisions.number ORDER BY results.number")) {
            if (lineage.contains(row[0].toString()))
                work << row[1].toString();
        }
        return work;
    });
}

/// Merges one copy into the open project file.
class CopyMerger {
public:
    CopyMerger(Database& database, QString path, QString copy, const Progress& progress)
        : m_database(database), m_path(std::move(path)), m_copy(std::move(copy)), m_progress(progress),
          m_file(QFileInfo(m_copy).fileName().toStdString()), m_ourOwn(selectRevisions(database, "ORDER BY number")),
          m_ours(selectNewest(database)), m_theirs(loadNewest(m_copy)),
          m_merge{m_ours.project, m_ours.project, Notices()}
    {
    }

    CopyMerge whole()
    {
        if (m_ours.lineage.contains(m_theirs.lineage.back())) {
            fetch(m_ours.lineage, nameOfTheirRevisions()); // for the results that they have kept since
        } else {
            fetch(m_theirs.lineage + revisionsOfClashes(m_theirs.project), nameOfTheirRevisions());
            join({m_ours.lineage.back(), m_theirs.lineage.back(), sharedWithThem().ids});
            save(m_theirs.lineage.back());
        }
        return m_merge;
    }

    CopyMerge forGit(const GitMerge& git)
    {
        fetch(idsOf(listRevisions(m_copy)), {});
        const QString base = fetchBase(git.base);
        MergeSides sides{m_ours.lineage.back(), m_theirs.lineage.back(),
                         base.isEmpty() ? sharedWithThem().ids : QStringList{base}, true};
        if (git.otherIsMine)
            std::swap(sides.mine, sides.theirs);
        join(sides, git.ofBases ? ClashChoice::Neither : ClashChoice::AsItIs);
        // A cherry-pick leaves out the work before it, which a later merge must still bring.
        const bool skipsWork = m_theirs.lineage.contains(base) && !m_ours.lineage.contains(base);
        appendRevision(m_database, m_merge.after, translated(Message::tr("Merged by git")),
                       Parents{m_ours.lineage.back(), skipsWork ? m_ours.lineage.back() : m_theirs.lineage.back()});
        return m_merge;
    }

    CopyMerge only(const std::string& scenario)
    {
        fetch(idsInBoth(m_theirs.lineage, m_ours.lineage), nameOfTheirRevisions());
        const SharedVersion shared = sharedWithThem();
        const Project excerpt =
            namingFile(m_copy, [&] { return excerptOf(m_theirs.project, scenario, shared.project); });
        QString part;
        if (excerpt != shared.project) {
            Parents parents = shared.parents();
            parents.excerptOf = m_theirs.lineage.back();
            const QString name = translated(Message::tr("“%1” from %2").arg(scenario).arg(m_file));
            part = appendRevision(m_database, excerpt, name, parents).id;
            join({m_ours.lineage.back(), part, shared.ids});
        }
        // We have deleted it, and now ask for it.
        if (m_merge.after.findScenario(scenario) == nullptr &&
            !renamingsBetween(shared.project, m_merge.after).contains(nameBefore(shared.project, excerpt, scenario))) {
            const Scenario theirs = resolve(excerpt, *excerpt.findScenario(scenario));
            std::ranges::move(valuesOverriddenBy(theirs, m_merge.after), std::back_inserter(m_merge.notices));
            applyPatch(m_merge.after, importScenario(theirs));
        }
        if (!part.isEmpty())
            save(part);
        else if (m_merge.after != m_merge.before || newestRevision(m_database).id != m_ours.lineage.back())
            save(shared.parents().parent);
        return m_merge;
    }

private:
    static std::string nameBefore(const Project& before, const Project& now, const std::string& scenario)
    {
        const ProjectScenario* was = earlierVersion(before, now, scenario);
        return was == nullptr ? scenario : was->name;
    }

    [[nodiscard]] QString nameOfTheirRevisions() const { return translated(Message::tr("From %1").arg(m_file)); }

    /// Appends these revisions of theirs.
    void fetch(const QStringList& ids, const QString& usualName)
    {
        int leftOut = 0;
        readFrom(m_copy, [&](Database& from) {
            namingFile(m_path, [&] { leftOut = copyRevisions(from, m_database, ids, m_progress, usualName); });
        });
        if (leftOut > 0)
            m_merge.notices.push_back(
                {Message::tr("damaged revisions and results that are left out: %1").arg(leftOut)});
    }

    /// The id of that file's newest revision, which the project then has. Empty if that cannot be.
    QString fetchBase(const QString& path)
    {
        QStringList lineage;
        try {
            lineage = loadNewest(path).lineage;
        } catch (const Error&) {
            return {};
        }
        readFrom(path, [&](Database& from) {
            if (selectRevisions(m_database, "WHERE id = ?", {lineage.back()}).empty())
                copyRevisions(from, m_database, lineage, m_progress);
        });
        return isWhole(m_database, revisionWithId(m_database, lineage.back())) ? lineage.back() : QString();
    }

    /// The version that a merge starts from.
    SharedVersion sharedWithThem()
    {
        SharedVersion shared = sharedVersion(m_database, m_ours.lineage, m_theirs.lineage);
        if (!shared.ids.empty())
            return shared;
        if (const Revision* alike = sharedByContent(m_ourOwn, listRevisions(m_copy)))
            return {selectProject(m_database, *alike), {alike->id}};
        return shared;
    }

    void join(const MergeSides& sides, ClashChoice choice = ClashChoice::AsItIs)
    {
        ClashLog clashes{choice};
        m_merge.after = mergeRevisions(m_database, sides, m_merge.notices, clashes, AlikePlaytests::AreOneGame);
        m_merge.clashes = std::move(clashes.met);
        for (Diagnostic& notice : m_merge.notices)
            notice.file = m_copy.toStdString();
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
    std::vector<Revision> m_ourOwn;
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

QStringList namesakesOf(const QString& path)
{
    static const QRegularExpression backup(QStringLiteral(R"(\.v\d+-backup(-\d+)?\.hexw$)"));
    const QFileInfo project(path);
    QStringList paths;
    for (const QFileInfo& file : project.dir().entryInfoList({"*.hexw"}, QDir::Files, QDir::Name)) {
        if (file.fileName().startsWith(project.completeBaseName()) && file != project &&
            !file.fileName().contains(backup))
            paths << file.filePath();
    }
    return paths;
}

std::vector<UnmergedCopy> unmergedCopiesBeside(const QString& path)
{
    const QStringList namesakes = namesakesOf(path);
    const QStringList ours = namesakes.empty() ? QStringList() : workIn(path);
    const QSet<QString> known(ours.begin(), ours.end());
    const auto isKnown = [&](const QString& work) { return known.contains(work); };
    std::vector<UnmergedCopy> copies;
    for (const QString& namesake : namesakes) {
        try {
            const QStringList theirs = workIn(namesake);
            if (const auto news = std::ranges::find_if_not(theirs, isKnown);
                news != theirs.end() && std::ranges::any_of(theirs, isKnown))
                copies.push_back({namesake, *news});
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): it is no project, or has not all arrived yet
        }
    }
    return copies;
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

CopyMerge mergeForGit(const QString& path, const GitMerge& merge)
{
    const Progress progress;
    return resultOf(writeInto, path, [&](Database& database) {
        return CopyMerger(database, path, merge.other, progress).forGit(merge);
    });
}

} // namespace hexwright
