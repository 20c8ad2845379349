#include "store/history.h"

#include "qtbase/text.h"
#include "store/revisions.h"
#include "store/transaction.h"

namespace hexwright {

std::vector<Revision> listRevisions(const QString& path)
{
    std::vector<Revision> revisions;
    readFrom(path, [&](Database& database) { revisions = selectRevisions(database, "ORDER BY number"); });
    return revisions;
}

std::string revisionStamp(const QString& path, const QString& hash)
{
    std::string stamp;
    for (const Revision& revision : listRevisions(path)) {
        if (revision.hash == hash)
            stamp = std::to_string(revision.number) + ' ' + hash.left(8).toStdString();
    }
    return stamp;
}

Revision findRevision(const QString& path, const QString& reference)
{
    const std::vector<Revision> revisions = listRevisions(path);
    constexpr qsizetype shortestId = 6;
    const std::array<std::function<bool(const Revision&)>, 3> ways{
        [&](const Revision& revision) { return QString::number(revision.number) == reference; },
        [&](const Revision& revision) {
            return !reference.isEmpty() && revision.name.compare(reference, Qt::CaseInsensitive) == 0;
        },
        [&](const Revision& revision) {
            return reference.size() >= shortestId && revision.id.startsWith(reference, Qt::CaseInsensitive);
        }};
    for (const auto& matches : ways) {
        if (std::ranges::count_if(revisions, matches) > 1)
            throw Error(Message::tr("several revisions answer to “%1”; give the number").arg(reference.toStdString()),
                        {}, path.toStdString());
        if (const auto found = std::ranges::find_if(revisions, matches); found != revisions.end())
            return *found;
    }
    throw Error(Message::tr("there is no revision “%1”; they are numbered 1 to %2")
                    .arg(reference.toStdString())
                    .arg(std::ssize(revisions)),
                {}, path.toStdString());
}

Project loadRevision(const QString& path, qint64 number)
{
    Project project;
    readFrom(path, [&](Database& database) { project = selectProject(database, revisionNumbered(database, number)); });
    return project;
}

void nameRevision(const QString& path, qint64 number, const QString& name, const Progress& progress)
{
    writeInto(path, [&](Database& database) {
        setRevisionName(database, revisionNumbered(database, number), name);
        progress.commit();
    });
}

Saved restoreRevision(const QString& path, qint64 number, const Progress& progress)
{
    Saved restored;
    writeInto(path, [&](Database& database) {
        const Revision old = revisionNumbered(database, number);
        restored = {selectProject(database, old), old.hash};
        if (const Revision newest = newestRevision(database); newest.hash != old.hash || !isWhole(database, newest)) {
            restored.hash = appendRevision(database, restored.project,
                                           translated(Message::tr("Revision %1, restored").arg(number)));
        }
        progress.commit();
    });
    return restored;
}

} // namespace hexwright
