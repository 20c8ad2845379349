#include "host/table_store.h"

#include "files/files.h"
#include "qtbase/paths.h"
#include "store/database.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

namespace hexwright {
namespace {

constexpr int tablesFileVersion = 1;
constexpr std::array tablesFileSchema{
    "CREATE TABLE host (source TEXT NOT NULL, address TEXT, port INTEGER, url TEXT) STRICT",
    "CREATE TABLE versions (key TEXT PRIMARY KEY, json BLOB NOT NULL) STRICT",
    "CREATE TABLE games (number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, scenario TEXT, version TEXT NOT NULL,"
    " terms BLOB NOT NULL, settled INTEGER NOT NULL DEFAULT 0, status TEXT, begun INTEGER, ended INTEGER) STRICT",
    "CREATE TABLE links (game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE, seat INTEGER NOT NULL,"
    " secret TEXT NOT NULL, name TEXT, PRIMARY KEY (game, seat)) STRICT, WITHOUT ROWID",
    "CREATE TABLE journal (game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE, number INTEGER NOT NULL,"
    " line BLOB NOT NULL, PRIMARY KEY (game, number)) STRICT, WITHOUT ROWID"};

void makePrivateFile(const QString& path)
{
    constexpr QFile::Permissions ownerOnly = QFile::ReadOwner | QFile::WriteOwner;
    if (const QString folder = QFileInfo(path).path(); QDir().mkpath(folder))
        QFile::setPermissions(folder, ownerOnly | QFile::ExeOwner);
    if (QFile file(path); !file.open(QIODevice::WriteOnly | QIODevice::NewOnly, ownerOnly) && !file.exists())
        throw cannotWrite(path, file.errorString());
}

void insertJournalLines(Database& database, const QString& id, qint64 number, std::span<const std::string> lines)
{
    for (const std::string& line : lines)
        database.run("INSERT INTO journal VALUES (?, ?, ?)", {id, number++, QByteArray::fromStdString(line)});
}

void prepareTablesFile(Database& database, const QString& source)
{
    // SQLite's lock keeps out a second host, and ends with this process however that ends.
    for (const char* pragma : {"busy_timeout = 1000", "locking_mode = EXCLUSIVE", "journal_mode = WAL",
                               "synchronous = FULL", "foreign_keys = ON", "journal_size_limit = 8000000"})
        database.run(QStringLiteral("PRAGMA ") + pragma);
    database.run("BEGIN IMMEDIATE");
    const int version = database.value("PRAGMA user_version").toInt();
    if (version > tablesFileVersion)
        throw Error(Message::tr("these tables are from a newer Hexwright"));
    if (version == 0) {
        for (const char* statement : tablesFileSchema)
            database.run(statement);
        database.run("INSERT INTO host (source) VALUES (?)", {source});
        database.run(QStringLiteral("PRAGMA user_version = %1").arg(tablesFileVersion));
    }
    database.run("COMMIT");
}

void rollBackIfOpen(Database& database)
{
    try {
        database.run("ROLLBACK");
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): SQLite has done it, as after a full disk
    }
}

} // namespace

QString TableStore::fileOf(const QString& source, const QString& folder)
{
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/Hexwright/tables";
    const QByteArray key = QCryptographicHash::hash(realPath(source).toUtf8(), QCryptographicHash::Sha256);
    return (folder.isEmpty() ? usual : folder) + '/' + key.left(10).toHex() + ".sqlite";
}

TableStore::TableStore(const QString& source, const QString& folder) : m_path(fileOf(source, folder))
{
    makePrivateFile(m_path);
    std::promise<void> opened;
    std::future<void> outcome = opened.get_future();
    m_thread = std::jthread(std::bind_front(&TableStore::serve, this), std::move(opened), realPath(source));
    namingFile(m_path, [&] { outcome.get(); });
}

TableStore::~TableStore() = default;

void TableStore::serve(const std::stop_token& stop, std::promise<void> opened, const QString& source)
{
    std::optional<Database> database;
    try {
        prepareTablesFile(database.emplace(m_path, Database::Holds::Tables), source);
    } catch (const std::exception&) {
        opened.set_exception(std::current_exception());
        return;
    }
    opened.set_value();
    std::unique_lock lock(m_mutex);
    while (m_posted.wait(lock, stop, [this] { return !m_errands.empty(); })) {
        std::vector<Errand> errands = std::exchange(m_errands, {});
        lock.unlock();
        commit(*database, errands);
        lock.lock();
    }
}

void TableStore::commit(Database& database, std::span<Errand> errands) const
{
    try {
        namingFile(m_path, [&] {
            database.run("BEGIN");
            for (const Errand& errand : errands)
                errand.work(database);
            database.run("COMMIT");
        });
    } catch (const std::exception&) {
        rollBackIfOpen(database);
        if (errands.size() == 1) {
            errands.front().done.set_exception(std::current_exception());
            return;
        }
        for (Errand& errand : errands) // so that only the one at fault fails
            commit(database, {&errand, 1});
        return;
    }
    for (Errand& errand : errands)
        errand.done.set_value();
}

std::future<void> TableStore::post(Work work)
{
    const std::scoped_lock lock(m_mutex);
    m_errands.push_back({std::move(work)});
    m_posted.notify_one();
    return m_errands.back().done.get_future();
}

StoredReach TableStore::reach()
{
    StoredReach reach;
    post([&](Database& database) {
        for (const Row& row : database.run("SELECT address, port, url FROM host WHERE port > 0"))
            reach = {row[0].toString(), row[1].toInt(), row[2].toString()};
    }).get();
    return reach;
}

void TableStore::rememberReach(const StoredReach& reach)
{
    post([&](Database& database) {
        database.run("UPDATE host SET address = ?, port = ?, url = ?",
                     {reach.address, reach.port.value_or(0), reach.publicUrl});
    }).get();
}

std::vector<StoredTable> TableStore::tables()
{
    std::vector<StoredTable> tables;
    post([&](Database& database) {
        tables.clear();
        for (const Row& row : database.run(
                 "SELECT id, scenario, version, terms, settled, status, begun, ended FROM games ORDER BY number")) {
            StoredTable table{row[0].toString(), row[1].toString(), row[2].toString(),
                              row[3].toByteArray().toStdString()};
            table.settled = row[4].toBool();
            table.summary = {row[5].toString(), row[6].toBool(), row[7].toBool()};
            for (const Row& link : database.run("SELECT seat, secret, name FROM links WHERE game = ?", {table.id})) {
                table.secrets[link[0].toInt()] = link[1].toString();
                table.summary.names[link[0].toInt()] = link[2].toString();
            }
            tables.push_back(std::move(table));
        }
    }).get();
    return tables;
}

QByteArray TableStore::scenarioJson(const QString& version)
{
    QByteArray json;
    post([&](Database& database) {
        json = database.value("SELECT json FROM versions WHERE key = ?", {version}).toByteArray();
    }).get();
    return json;
}

std::vector<std::string> TableStore::journal(const QString& id)
{
    Rows rows;
    post([&](Database& database) {
        rows = database.run("SELECT number, line FROM journal WHERE game = ? ORDER BY number", {id});
    }).get();
    std::vector<std::string> lines;
    for (const Row& row : rows) {
        if (row[0].toULongLong() != lines.size())
            throw Error(Message::tr("line %1 of its journal is missing").arg(std::ssize(lines) + 1));
        lines.push_back(row[1].toByteArray().toStdString());
    }
    return lines;
}

void TableStore::add(const StoredTable& table, const QByteArray& scenarioJson, std::span<const std::string> journal)
{
    post([&](Database& database) {
        database.run("INSERT OR IGNORE INTO versions VALUES (?, ?)", {table.version, scenarioJson});
        database.run("INSERT INTO games (id, scenario, version, terms) VALUES (?, ?, ?, ?)",
                     {table.id, table.scenario, table.version, QByteArray::fromStdString(table.terms)});
        for (const auto& [seat, secret] : table.secrets)
            database.run("INSERT INTO links (game, seat, secret) VALUES (?, ?, ?)", {table.id, seat, secret});
        insertJournalLines(database, table.id, 0, journal);
    }).get();
}

void TableStore::append(const QString& id, std::size_t count, std::span<const std::string> lines)
{
    post([&](Database& database) {
        insertJournalLines(database, id, static_cast<qint64>(count), lines);
        database.run("UPDATE games SET settled = 0 WHERE id = ? AND settled", {id});
    }).get();
}

void TableStore::removeLinks(const QString& id)
{
    post([&](Database& database) { database.run("DELETE FROM links WHERE game = ?", {id}); }).get();
}

void TableStore::remove(const QString& id)
{
    post([&](Database& database) {
        database.run("DELETE FROM games WHERE id = ?", {id});
        database.run("DELETE FROM versions WHERE key NOT IN (SELECT version FROM games)");
    }).get();
}

void TableStore::settle(const QString& id, const TableSummary& summary)
{
    post([id, summary](Database& database) {
        database.run("UPDATE games SET settled = 1, status = ?, begun = ?, ended = ? WHERE id = ?",
                     {summary.status, summary.begun, summary.ended, id});
        for (const auto& [seat, name] : summary.names)
            database.run("UPDATE links SET name = ? WHERE game = ? AND seat = ?", {name, id, seat});
    });
}

} // namespace hexwright
