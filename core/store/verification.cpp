#include "store/verification.h"

#include "store/playtest_records.h"
#include "store/results.h"
#include "store/revisions.h"
#include "store/schema.h"
#include "store/transaction.h"

namespace hexwright {

ProjectDamage verifyProject(const QString& path)
{
    ProjectDamage damage;
    std::vector<Revision> revisions;
    Rows results;
    readFrom(path, [&](Database& database) {
        try {
            revisions = selectRevisions(database, "ORDER BY number");
            results = database.run("SELECT number FROM results ORDER BY number");
            damage.tables = revisions.empty() || !hasTablesOfItsVersion(database) ||
                            database.value("PRAGMA main.integrity_check(1)") != "ok" ||
                            !database.run("PRAGMA main.foreign_key_check").empty();
        } catch (const Error&) {
            damage.tables = true;
        }
    });
    ReplayTexts replays;
    // One read for each, so that a long history does not keep writers out.
    for (const Revision& revision : revisions) {
        readFrom(path, [&](Database& database) {
            if (!isWhole(database, revision, replays))
                damage.revisions.push_back(revision.number);
        });
    }
    for (const Row& result : results) {
        try {
            loadResultJson(path, result[0].toLongLong());
        } catch (const Error&) {
            damage.results.push_back(result[0].toLongLong());
        }
    }
    return damage;
}

} // namespace hexwright
