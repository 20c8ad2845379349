#include "store/recovery_file.h"

#include "store/records.h"
#include "store/revisions.h"
#include "store/transaction.h"

namespace hexwright {
namespace {

RecoveryLabel selectLabel(Database& database)
{
    return {qstringOf(database.value("SELECT CAST(origin AS BLOB) FROM recovery")),
            qstringOf(database.value("SELECT CAST(scenario AS BLOB) FROM recovery")), newestRevision(database).savedAt};
}

} // namespace

void writeRecoveryFile(const QString& path, const UnsavedWork& work)
{
    writeOver(path, [&](Database& database) {
        database.run("CREATE TABLE recovery (origin TEXT, scenario TEXT, lineage TEXT) STRICT");
        database.run("INSERT INTO recovery VALUES (CAST(? AS TEXT), CAST(? AS TEXT), ?)",
                     {work.label.origin.toUtf8(), work.label.scenario.toUtf8(), work.base.lineage.join(' ')});
        if (!work.label.origin.isEmpty())
            appendRevision(database, work.base.project);
        appendRevision(database, work.edited);
    });
}

RecoveryLabel readRecoveryLabel(const QString& path)
{
    return resultOf(readFrom, path, selectLabel);
}

UnsavedWork readRecoveryFile(const QString& path)
{
    UnsavedWork work;
    readFrom(path, [&](Database& database) {
        const Revision first = revisionNumbered(database, 1);
        work.label = selectLabel(database);
        work.base.project = selectProject(database, first);
        work.base.hash = first.hash;
        // A file of 1.0.0 lacks the third column.
        for (const Row& row : database.run("SELECT * FROM recovery"))
            work.base.lineage = row.value(2).toString().split(' ', Qt::SkipEmptyParts);
        work.edited = selectProject(database, newestRevision(database));
    });
    return work;
}

} // namespace hexwright
