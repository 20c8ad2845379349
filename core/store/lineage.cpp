#include "store/lineage.h"

#include "store/merge.h"

#include <QSet>

#include <ranges>

namespace hexwright {
namespace {

QStringList lineageIn(std::span<const Revision> revisions, const QString& id)
{
    QSet<QString> wanted{id};
    QStringList lineage;
    for (const Revision& revision : std::views::reverse(revisions)) {
        if (wanted.contains(revision.id)) {
            lineage.prepend(revision.id);
            wanted << revision.parent << revision.merged;
        }
    }
    return lineage;
}

class SharedHistory {
public:
    explicit SharedHistory(Database& database)
        : m_database(database), m_revisions(selectRevisions(database, "ORDER BY number"))
    {
        for (const Revision& revision : m_revisions)
            m_byId.emplace(revision.id, &revision);
    }

    /// Those of a lineage's whole revisions that no other was made from, in its order.
    QStringList tipsOf(QStringList ids)
    {
        ids.removeIf([&](const QString& id) { return !m_byId.contains(id); });
        const QSet<QString> all(ids.begin(), ids.end());
        ids.removeIf([&](const QString& id) { return all.contains(sourceOfExcerpt(id)); });
        QSet<QString> covered;
        QStringList tips;
        for (const QString& id : std::views::reverse(ids)) {
            const Revision& revision = *m_byId.at(id);
            if (!covered.contains(id)) {
                if (!isWhole(m_database, revision))
                    continue;
                tips.prepend(id);
            }
            covered << revision.parent << revision.merged;
        }
        return tips;
    }

    /// Merges them, each from what it shares with those before it. `order` is our lineage.
    Project joined(const QStringList& tips, const QStringList& order)
    {
        if (const auto known = m_joined.find(tips); known != m_joined.end())
            return known->second;
        Project project;
        QStringList seen;
        for (const QString& tip : tips) {
            const QStringList own = lineageIn(m_revisions, tip);
            const Project base = joined(tipsOf(idsInBoth(idsInBoth(order, own), seen)), order);
            Notices toldBefore;
            project = mergeProjects(base, selectProject(m_database, *m_byId.at(tip)), project, toldBefore,
                                    AlikePlaytests::AreOneGame);
            seen += own;
        }
        return m_joined[tips] = project;
    }

private:
    Database& m_database;
    std::vector<Revision> m_revisions;
    std::map<QString, const Revision*> m_byId;
    std::map<QStringList, Project> m_joined;
};

} // namespace

QStringList lineageOf(Database& database, const Revision& revision)
{
    return lineageIn(selectRevisions(database, "ORDER BY number"), revision.id);
}

QStringList idsInBoth(const QStringList& ours, const QStringList& theirs)
{
    const QSet<QString> ourIds(ours.begin(), ours.end());
    const QSet<QString> theirIds(theirs.begin(), theirs.end());
    QStringList both;
    for (const QString& id : ours) {
        if (theirIds.contains(id) || theirIds.contains(sourceOfExcerpt(id)))
            both << id;
    }
    for (const QString& id : theirs) {
        if (!ourIds.contains(id) && ourIds.contains(sourceOfExcerpt(id)))
            both << id;
    }
    both.removeDuplicates();
    return both;
}

Saved savedAs(Database& database, const Revision& revision, Project project)
{
    Saved saved{std::move(project), revision.hash};
    saved.lineage = lineageOf(database, revision);
    return saved;
}

Saved selectNewest(Database& database)
{
    NewestWhole found = newestWholeRevision(database);
    if (found.damagedNewest != 0) {
        throw Error(Message::tr("%1 in revision %2. Revision %3 is whole: open the project in the editor, or run "
                                "“hexwright restore” with --revision %3")
                        .arg(found.damage)
                        .arg(found.damagedNewest)
                        .arg(found.revision.number));
    }
    return savedAs(database, found.revision, std::move(found.project));
}

SharedVersion sharedVersion(Database& database, const QStringList& ours, const QStringList& theirs)
{
    SharedHistory history(database);
    const QStringList tips = history.tipsOf(idsInBoth(ours, theirs));
    return {history.joined(tips, ours), tips};
}

Project sharedProject(Database& database, const QStringList& ids, const Revision& ours)
{
    QStringList order = lineageOf(database, ours);
    for (const QString& id : ids)
        order += lineageOf(database, revisionWithId(database, id));
    order.removeDuplicates();
    return SharedHistory(database).joined(ids, order);
}

} // namespace hexwright
