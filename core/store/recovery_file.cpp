#include "store/recovery_file.h"

#include "store/revisions.h"
#include "store/transaction.h"

namespace hexwright {
namespace {

RecoveryLabel selectLabel(Database& database)
{
    return {database.value("SELECT origin FROM recovery").toString(),
            database.value("SELECT scenario FROM recovery").toString(), newestRevision(database).savedAt};
}

} // namespace

void writeRecoveryFile(const QString& path, const UnsavedWork& work)
{
    writeOver(path, [&](Database& database) {
        database.run("CREATE TABLE recovery (origin TEXT, scenario TEXT) STRICT");
        database.run("INSERT INTO recovery VALUES (?, ?)", {work.label.origin, work.label.scenario});
        if (!work.label.origin.isEmpty())
            appendRevision(database, work.base.project);
        appendRevision(database, work.edited);
    });
}

RecoveryLabel readRecoveryLabel(const QString& path)
{
    RecoveryLabel label;
    readFrom(path, [&](Database& database) { label = selectLabel(database); });
    return label;
}

UnsavedWork readRecoveryFile(const QString& path)
{
    UnsavedWork work;
    readFrom(path, [&](Database& database) {
        const Revision first = revisionNumbered(database, 1);
        work = {selectLabel(database),
                {selectProject(database, first), first.hash},
                selectProject(database, newestRevision(database))};
    });
    return work;
}

} // namespace hexwright
