#include "files/files.h"
#include "host/host.h"
#include "host/table_store.h"
#include "store/database.h"

#include <QFileInfo>

namespace hexwright {

KeptTables keptTables(const QString& source, const QString& folder)
{
    KeptTables kept;
    kept.options = {.source = source, .folder = folder};
    if (!QFileInfo::exists(TableStore::fileOf(source, folder)))
        return kept;
    try {
        TableStore store(source, folder);
        const StoredReach reach = store.reach();
        kept.options = {source, reach.address, std::nullopt, reach.publicUrl, folder};
        kept.unfinished = static_cast<int>(std::ranges::count_if(
            store.tables(), [](const StoredTable& table) { return !table.settled || !table.summary.ended; }));
    } catch (const Error& error) {
        kept.held = error.diagnostic().cause.english() == tablesAreHeld().what();
        if (!kept.held)
            throw;
    }
    return kept;
}

void moveTables(const QString& from, const QString& to, const QString& folder)
{
    if (realPath(from) == realPath(to) || !QFileInfo::exists(TableStore::fileOf(from, folder)))
        return;
    TableStore origin(from, folder);
    TableStore target(to, folder);
    const std::vector<StoredTable> there = target.tables();
    const std::vector<StoredTable> moved = origin.tables();
    for (const StoredTable& table : moved) {
        if (std::ranges::count(there, table.id, &StoredTable::id) > 0) // an earlier move has stopped halfway
            target.remove(table.id);
        target.add(table, origin.scenarioJson(table.version), origin.journal(table.id));
        if (table.settled)
            target.settle(table.id, table.summary);
    }
    target.rememberReach(origin.reach());
    for (const StoredTable& table : moved)
        origin.remove(table.id);
}

} // namespace hexwright
