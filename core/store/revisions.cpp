#include "store/revisions.h"

#include "edit/playtest_edits.h"
#include "edit/settling.h"
#include "edit/shared_tile_types.h"
#include "model/limits.h"
#include "store/art_records.h"
#include "store/card_records.h"
#include "store/contents.h"
#include "store/picture_records.h"
#include "store/playtest_records.h"
#include "store/scenario_records.h"
#include "store/setting_records.h"

#include <QDateTime>
#include <QUuid>

namespace hexwright {
namespace {

const QString newestOnly = QStringLiteral("ORDER BY number DESC LIMIT 1");

QVariant textOrNull(const QString& text)
{
    return text.isEmpty() ? QVariant() : text.toUtf8();
}

void checkRevisionName(const QString& name)
{
    if (!name.isEmpty() && std::ranges::all_of(name, [](QChar letter) { return letter.isDigit(); }))
        throw Error(
            Message::tr("“%1” would be taken for a revision's number; add a word to the name").arg(name.toStdString()));
}

Project selectContents(Database& database, const Revision& revision, ReplayTexts& replays)
{
    RevisionContents contents;
    Project project;
    for (const auto& [tables, read] : recordKinds()) {
        for (const qint64 version : versionsIn(database, *tables, revision.number)) {
            const Record record = selectRecord(database, *tables, version);
            contents.add(*tables, version, record.hash());
            read(database, record, project);
        }
    }
    if (contents.hash() != revision.hash)
        throw damaged(Message::tr("revision %1 is not as it was saved").arg(revision.number));
    selectPictures(database, project);
    replays.select(database, project);
    shareAllTileTypes(project); // an older revision has them only in its scenarios
    return project;
}

} // namespace

std::vector<Revision> selectRevisions(Database& database, const QString& clause, const Row& arguments)
{
    std::vector<Revision> revisions;
    const QString select = "SELECT number, id, saved_at, CAST(name AS BLOB), hash, parent, merged "
                           "FROM revisions LEFT JOIN revision_merges ON revision = number ";
    for (const Row& row : database.run(select + clause, arguments))
        revisions.push_back({row[0].toLongLong(), row[1].toString(),
                             QDateTime::fromString(row[2].toString(), Qt::ISODate), qstringOf(row[3]),
                             row[4].toString(), row[5].toString(), row[6].toString()});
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

Revision revisionWithId(Database& database, const QString& id)
{
    const std::vector<Revision> found = selectRevisions(database, "WHERE id = ?", {id});
    if (found.empty())
        throw Error(Message::tr("there is no revision %1").arg(id.toStdString()));
    return found.front();
}

void setRevisionName(Database& database, const Revision& revision, const QString& name)
{
    checkRevisionName(name);
    database.run("UPDATE revisions SET name = CAST(? AS TEXT) WHERE number = ?", {textOrNull(name), revision.number});
}

Project selectProject(Database& database, const Revision& revision)
{
    ReplayTexts replays;
    return selectContents(database, revision, replays);
}

bool isWhole(Database& database, const Revision& revision)
{
    ReplayTexts replays;
    return isWhole(database, revision, replays);
}

bool isWhole(Database& database, const Revision& revision, ReplayTexts& replays)
{
    try {
        selectContents(database, revision, replays);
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
        std::vector<Revision> candidates;
        std::vector<Revision> others;
        QString parent = newest.parent;
        for (const Revision& earlier :
             selectRevisions(database, "WHERE number < ? ORDER BY number DESC", {newest.number})) {
            (earlier.id == parent ? candidates : others).push_back(earlier);
            parent = earlier.id == parent ? earlier.parent : parent;
        }
        candidates.insert(candidates.end(), others.begin(), others.end());
        for (const Revision& earlier : candidates) {
            if (isWhole(database, earlier))
                return {earlier, selectProject(database, earlier), newest.number, error.diagnostic().cause};
        }
        throw;
    }
}

Revision appendRevision(Database& database, const Project& project, const QString& name,
                        const std::optional<Parents>& parents)
{
    checkRevisionName(name);
    checkCardCount(project.cards->size());
    checkPlaytestCount(project.playtests->size());
    checkArtOf(project);
    RevisionContents contents;
    // `admit` reads a new version back, so that a save never leaves a file that will not open.
    const auto store = [&](const RecordTables& tables, const Record& record,
                           const std::function<void(const Record&)>& admit) {
        const QString hash = record.hash();
        if (!findVersion(database, tables, hash))
            admit(record);
        contents.add(tables, storeRecord(database, tables, record), hash);
    };
    for (const Shared<ProjectScenario>& scenario : project.scenarios) {
        const Record rows = recordOf(*scenario);
        insertTilesOf(database, *scenario, rows);
        store(scenarioTables(), rows, [&](const Record& record) { scenarioFrom(database, record); });
    }
    for (const Card& card : *project.cards)
        store(cardTables(), recordOf(card), cardFrom);
    for (const Deck& deck : *project.decks)
        store(deckTables(), recordOf(deck), deckFrom);
    for (const Setting& setting : project.settings)
        store(settingTables(), recordOf(setting), settingFrom);
    ReplayTexts().insert(database, project);
    for (const Record& block : recordsOf(*project.playtests))
        store(playtestTables(), block, playtestsFrom);
    for (const TileType& type : *project.tileTypes)
        store(tileTypeTables(), recordOf(type), tileTypeFrom);
    for (const CardLayout& layout : *project.layouts)
        store(layoutTables(), recordOf(layout), layoutFrom);
    insertPictures(database, project);

    const std::vector<Revision> found = selectRevisions(database, newestOnly);
    const Revision newest = found.empty() ? Revision() : found.front();
    const auto [parent, merged, excerptOf] = parents.value_or(Parents{newest.id});
    const bool keepsItsName = name.isEmpty() || newest.name.isEmpty() || newest.name == name;
    if (keepsItsName && merged.isEmpty() && excerptOf.isEmpty() && newest.hash == contents.hash() &&
        isWhole(database, newest)) {
        if (!name.isEmpty())
            setRevisionName(database, newest, name);
    } else {
        QString id = QUuid::createUuid().toString(QUuid::Id128);
        if (!excerptOf.isEmpty())
            id += '/' + excerptOf;
        const Revision revision{0, id, QDateTime::currentDateTimeUtc(), name, contents.hash(), parent, merged};
        contents.insertAs(database, insertRevision(database, revision));
    }
    return newestRevision(database);
}

QString sourceOfExcerpt(const QString& id)
{
    return id.section('/', 1);
}

qint64 insertRevision(Database& database, const Revision& revision)
{
    const qint64 number = database.value("SELECT max(number) FROM revisions").toLongLong() + 1;
    database.run("INSERT INTO revisions (number, id, parent, saved_at, name, hash) "
                 "VALUES (?, ?, CAST(? AS TEXT), ?, CAST(? AS TEXT), ?)",
                 {number, revision.id, textOrNull(revision.parent), revision.savedAt.toString(Qt::ISODate),
                  textOrNull(revision.name), revision.hash});
    if (!revision.merged.isEmpty())
        database.run("INSERT INTO revision_merges (revision, merged) VALUES (?, ?)", {number, revision.merged});
    return number;
}

} // namespace hexwright
