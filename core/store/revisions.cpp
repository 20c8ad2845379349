#include "store/revisions.h"

#include "edit/playtest_edits.h"
#include "model/limits.h"
#include "store/card_records.h"
#include "store/picture_records.h"
#include "store/playtest_records.h"
#include "store/scenario_records.h"
#include "store/setting_records.h"

#include <QDateTime>
#include <QUuid>

namespace hexwright {
namespace {

const QString newestOnly = QStringLiteral("ORDER BY number DESC LIMIT 1");

/// The versions that a revision holds, shelf by shelf.
class Contents {
public:
    void add(const Shelf& shelf, qint64 version, const QString& hash)
    {
        m_versions[shelf.list].push_back(version);
        m_hashes.append(shelf.list.toLatin1()).append(hash.toLatin1());
    }

    [[nodiscard]] QString hash() const { return contentHash(m_hashes); }

    void insertAs(Database& database, qint64 revision) const
    {
        for (const auto& [list, versions] : m_versions) {
            const QString insert =
                QStringLiteral("INSERT INTO %1 (revision, position, version) VALUES (?, ?, ?)").arg(list);
            int position = 0;
            for (const qint64 version : versions)
                database.run(insert, {revision, position++, version});
        }
    }

private:
    std::map<QString, std::vector<qint64>> m_versions;
    QByteArray m_hashes;
};

void checkRevisionName(const QString& name)
{
    if (!name.isEmpty() && std::ranges::all_of(name, [](QChar letter) { return letter.isDigit(); }))
        throw Error(
            Message::tr("“%1” would be taken for a revision's number; add a word to the name").arg(name.toStdString()));
}

} // namespace

std::vector<Revision> selectRevisions(Database& database, const QString& clause, const Row& arguments)
{
    std::vector<Revision> revisions;
    for (const Row& row : database.run("SELECT number, id, saved_at, name, hash FROM revisions " + clause, arguments))
        revisions.push_back({row[0].toLongLong(), row[1].toString(),
                             QDateTime::fromString(row[2].toString(), Qt::ISODate), row[3].toString(),
                             row[4].toString()});
    return revisions;
}

Revision newestRevision(Database& database)
{
    const std::vector<Revision> newest = selectRevisions(database, newestOnly);
    if (newest.empty())
        throw damaged(Message::tr("it has no revision"));
    return newest.front();
}

Revision revisionNumbered(Database& database, qint64 number)
{
    const std::vector<Revision> found = selectRevisions(database, "WHERE number = ?", {number});
    if (found.empty())
        throw Error(Message::tr("there is no revision %1").arg(number));
    return found.front();
}

void setRevisionName(Database& database, const Revision& revision, const QString& name)
{
    checkRevisionName(name);
    database.run("UPDATE revisions SET name = ? WHERE number = ?",
                 {name.isEmpty() ? QVariant() : name, revision.number});
}

Project selectProject(Database& database, const Revision& revision)
{
    Contents contents;
    const auto forEachRecord = [&](const Shelf& shelf, const std::function<void(const Record&)>& take) {
        const QString select =
            QStringLiteral("SELECT version FROM %1 WHERE revision = ? ORDER BY position").arg(shelf.list);
        for (const Row& row : database.run(select, {revision.number})) {
            const Record record = selectRecord(database, shelf, row[0].toLongLong());
            contents.add(shelf, row[0].toLongLong(), record.hash());
            take(record);
        }
    };
    Project project;
    forEachRecord(scenarioShelf(),
                  [&](auto& record) { project.scenarios.emplace_back(scenarioFrom(database, record)); });
    forEachRecord(cardShelf(), [&](auto& record) { project.cards.edit().push_back(cardFrom(record)); });
    forEachRecord(deckShelf(), [&](auto& record) { project.decks.edit().push_back(deckFrom(record)); });
    forEachRecord(settingShelf(), [&](auto& record) { project.settings.push_back(settingFrom(record)); });
    forEachRecord(playtestShelf(), [&](auto& record) {
        std::ranges::move(playtestsFrom(record), std::back_inserter(project.playtests.edit()));
    });
    if (contents.hash() != revision.hash)
        throw damaged(Message::tr("revision %1 is not as it was saved").arg(revision.number));
    selectPictures(database, project);
    return project;
}

bool isWhole(Database& database, const Revision& revision)
{
    try {
        selectProject(database, revision);
    } catch (const Error&) {
        return false;
    }
    return true;
}

NewestWhole newestWholeRevision(Database& database)
{
    const Revision newest = newestRevision(database);
    try {
        return {newest, selectProject(database, newest)};
    } catch (const Error& error) {
        for (const Revision& earlier :
             selectRevisions(database, "WHERE number < ? ORDER BY number DESC", {newest.number})) {
            if (isWhole(database, earlier))
                return {earlier, selectProject(database, earlier), newest.number, error.diagnostic().cause};
        }
        throw;
    }
}

QString appendRevision(Database& database, const Project& project, const QString& name)
{
    checkRevisionName(name);
    checkCardCount(project.cards->size());
    checkPlaytestCount(project.playtests->size());
    Contents contents;
    // `admit` reads a new version back, so that a save never leaves a file that will not open.
    const auto shelve = [&](const Shelf& shelf, const Record& record, const std::function<void(const Record&)>& admit) {
        const QString hash = record.hash();
        std::optional<qint64> version = findVersion(database, shelf, hash);
        if (!version) {
            admit(record);
            version = insertRecord(database, shelf, record);
        }
        mendRecord(database, shelf, *version, record);
        contents.add(shelf, *version, hash);
    };
    for (const Shared<ProjectScenario>& scenario : project.scenarios) {
        const Record rows = recordOf(*scenario);
        insertTilesOf(database, *scenario, rows);
        shelve(scenarioShelf(), rows, [&](const Record& record) { scenarioFrom(database, record); });
    }
    for (const Card& card : *project.cards)
        shelve(cardShelf(), recordOf(card), cardFrom);
    for (const Deck& deck : *project.decks)
        shelve(deckShelf(), recordOf(deck), deckFrom);
    for (const Setting& setting : project.settings)
        shelve(settingShelf(), recordOf(setting), settingFrom);
    for (const Record& block : recordsOf(*project.playtests))
        shelve(playtestShelf(), block, playtestsFrom);
    insertPictures(database, project);

    const std::vector<Revision> newest = selectRevisions(database, newestOnly);
    const Revision* parent = newest.empty() ? nullptr : &newest.front();
    const bool keepsItsName = parent && (name.isEmpty() || parent->name.isEmpty() || parent->name == name);
    if (keepsItsName && parent->hash == contents.hash() && isWhole(database, *parent)) {
        if (!name.isEmpty())
            setRevisionName(database, *parent, name);
        return parent->hash;
    }
    const qint64 number = parent ? parent->number + 1 : 1;
    database.run("INSERT INTO revisions (number, id, parent, saved_at, name, hash) VALUES (?, ?, ?, ?, ?, ?)",
                 {number, QUuid::createUuid().toString(QUuid::Id128), parent ? parent->id : QVariant(),
                  QDateTime::currentDateTimeUtc().toString(Qt::ISODate), name.isEmpty() ? QVariant() : name,
                  contents.hash()});
    contents.insertAs(database, number);
    return contents.hash();
}

} // namespace hexwright
