#include "store/results.h"

#include "sim/editions.h"

#include "catalog/all_rules.h"
#include "store/records.h"
#include "store/revisions.h"
#include "store/transaction.h"

namespace hexwright {
namespace {

Row resultNumbered(Database& database, qint64 number)
{
    const Rows rows = database.run("SELECT CAST(json AS BLOB), hash FROM results WHERE number = ?", {number});
    if (rows.empty())
        throw Error(Message::tr("there is no result %1").arg(number));
    return rows.front();
}

} // namespace

qint64 keepResult(const QString& path, const std::string& revision, const ResultLabel& label, std::string_view json)
{
    const QString hash = contentHash(QByteArrayView(json).toByteArray());
    return resultOf(writeInto, path, [&](Database& database) {
        const std::vector<Revision> revisions = selectRevisions(database, "ORDER BY number");
        const Revision* found = revisionStamped(revisions, revision);
        if (found == nullptr)
            throw Error(Message::tr("the project does not have the revision that was played, %1").arg(revision));
        const qint64 played = found->number;
        database.run("INSERT INTO results (revision, scenario, kind, games, bots, kept_at, hash, json) "
                     "VALUES (?, CAST(? AS TEXT), CAST(? AS TEXT), ?, CAST(? AS TEXT), ?, ?, CAST(? AS TEXT)) "
                     "ON CONFLICT DO NOTHING",
                     {played, textValue(label.scenario), textValue(label.kind), qint64{label.games},
                      textValue(label.bots), QDateTime::currentDateTimeUtc().toString(Qt::ISODate), hash,
                      textValue(json)});
        return database.value("SELECT number FROM results WHERE revision = ? AND hash = ?", {played, hash})
            .toLongLong();
    });
}

std::vector<KeptResult> listResults(const QString& path)
{
    std::vector<KeptResult> results;
    readFrom(path, [&](Database& database) {
        for (const Row& row : database.run(
                 "SELECT CAST(scenario AS BLOB), kind, games, bots, number, revision, kept_at, "
                 "iif(json_valid(json), json_extract(json, '$.scenario.rules'), ''), "
                 "iif(json_valid(json), ifnull(json_extract(json, '$.edition'), 1), 1) FROM results ORDER BY number")) {
            const std::optional<Rules> rules = findRules(textOf(row[7]));
            results.push_back({ResultLabel{textOf(row[0]), textOf(row[1]), row[2].toLongLong(), textOf(row[3])},
                               row[4].toLongLong(), revisionNumbered(database, row[5].toLongLong()),
                               QDateTime::fromString(row[6].toString(), Qt::ISODate),
                               rules && editionOf(*rules) != row[8].toInt()});
        }
    });
    return results;
}

std::string loadResultJson(const QString& path, qint64 number)
{
    return resultOf(readFrom, path, [&](Database& database) {
        const Row row = resultNumbered(database, number);
        std::string json = textOf(row[0]);
        if (contentHash(QByteArray::fromStdString(json)) != row[1].toString())
            throw damaged(Message::tr("result %1 is not as it was kept").arg(number));
        return json;
    });
}

void dropResult(const QString& path, qint64 number)
{
    writeInto(path, [&](Database& database) {
        resultNumbered(database, number);
        database.run("DELETE FROM results WHERE number = ?", {number});
    });
}

} // namespace hexwright
