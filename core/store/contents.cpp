#include "store/contents.h"

#include "store/art_records.h"
#include "store/card_records.h"
#include "store/playtest_records.h"
#include "store/scenario_records.h"
#include "store/setting_records.h"

namespace hexwright {

std::span<const RecordKind> recordKinds()
{
    static const auto kinds = std::to_array<RecordKind>({
        {&scenarioTables(), [](Database& database, const Record& record,
                               Project& project) { project.scenarios.emplace_back(scenarioFrom(database, record)); }},
        {&cardTables(), [](Database& /*database*/, const Record& record,
                           Project& project) { project.cards.edit().push_back(cardFrom(record)); }},
        {&deckTables(), [](Database& /*database*/, const Record& record,
                           Project& project) { project.decks.edit().push_back(deckFrom(record)); }},
        {&settingTables(), [](Database& /*database*/, const Record& record,
                              Project& project) { project.settings.push_back(settingFrom(record)); }},
        {&playtestTables(),
         [](Database& /*database*/, const Record& record, Project& project) {
             std::ranges::move(playtestsFrom(record), std::back_inserter(project.playtests.edit()));
         }},
        {&tileTypeTables(), [](Database& /*database*/, const Record& record,
                               Project& project) { project.tileTypes.edit().push_back(tileTypeFrom(record)); }},
        {&layoutTables(), [](Database& /*database*/, const Record& record,
                             Project& project) { project.layouts.edit().push_back(layoutFrom(record)); }},
    });
    return kinds;
}

std::vector<qint64> versionsIn(Database& database, const RecordTables& tables, qint64 revision)
{
    const QString select =
        QStringLiteral("SELECT version FROM %1 WHERE revision = ? ORDER BY position").arg(tables.list);
    std::vector<qint64> versions;
    for (const Row& row : database.run(select, {revision}))
        versions.push_back(row[0].toLongLong());
    return versions;
}

void RevisionContents::add(const RecordTables& tables, qint64 version, const QString& hash)
{
    m_versions[tables.list].push_back(version);
    m_hashes.append(tables.list.toLatin1()).append(hash.toLatin1());
}

void RevisionContents::insertAs(Database& database, qint64 revision) const
{
    for (const auto& [list, versions] : m_versions) {
        const QString insert =
            QStringLiteral("INSERT INTO %1 (revision, position, version) VALUES (?, ?, ?)").arg(list);
        int position = 0;
        for (const qint64 version : versions)
            database.run(insert, {revision, position++, version});
    }
}

} // namespace hexwright
