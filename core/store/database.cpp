#include "store/database.h"

#include <QFileInfo>
#include <QSqlError>
#include <QSqlRecord>
#include <QUrl>
#include <QUuid>

#include <mutex>

namespace hexwright {
namespace {

constexpr int secondsToWaitForWriters = 60;

enum SqliteCode {
    Generic = 1,
    Busy = 5,
    ReadOnly = 8,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    Constraint = 19,
    Mismatch = 20,
    NotADatabase = 26
};
constexpr int sqliteDatabaseMoved = ReadOnly | (4 << 8);

struct {
    std::mutex mutex;
    int connections = 0;
    std::vector<std::unique_ptr<QFile>> filesToClose;
} processLocks;

constexpr int primaryCodeMask = 0xff;

Error explainedForTables(int code, const std::string& detail)
{
    switch (code & primaryCodeMask) {
    case Busy: return tablesAreHeld();
    case Full: return Error(Message::tr("the disk is full"));
    default: return Error(Message::tr("the tables cannot be read or written (%1)").arg(detail));
    }
}

Error explained(const QSqlError& error, Database::Holds holds)
{
    const std::string detail = (error.databaseText().isEmpty() ? error.text() : error.databaseText()).toStdString();
    if (holds == Database::Holds::Tables)
        return explainedForTables(error.nativeErrorCode().toInt(), detail);
    if (error.nativeErrorCode().toInt() == sqliteDatabaseMoved)
        return replacedDuringSave();
    switch (error.nativeErrorCode().toInt() & primaryCodeMask) {
    case Busy:
        return Error(
            Message::tr("another program has kept the project locked for %1 seconds").arg(secondsToWaitForWriters));
    case ReadOnly: return Error(Message::tr("the file or its folder is read-only"));
    case Full: return Error(Message::tr("the disk is full"));
    case CannotOpen: return Error(Message::tr("the file, or its journal in the same folder, cannot be opened"));
    case Generic:    // a table or a column is missing
    case Constraint: // rows or an index are left from another state of the file
    case Mismatch:
    case Corrupt:
    case NotADatabase: return damagedTables();
    default: return Error(Message::tr("the project cannot be read or written (%1)").arg(detail));
    }
}

} // namespace

Error damaged(const Message& detail)
{
    return Error(Message::tr("the project is damaged (%1)").arg(detail));
}

Error damagedTables()
{
    return damaged(Message::tr("its parts do not fit together, as after a sync or a copy that stopped halfway"));
}

Error replacedDuringSave()
{
    return Error(Message::tr("another program moved or replaced the file during the save, so it lacks this change"));
}

Error tablesAreHeld()
{
    return Error(
        Message::tr("another Hexwright is hosting these tables; stop that one, and its links go on in this one"));
}

void closeWithoutUnlocking(std::unique_ptr<QFile> file)
{
    const std::scoped_lock lock(processLocks.mutex);
    if (processLocks.connections == 0) {
        file->close();
        return;
    }
    file->moveToThread(nullptr);
    processLocks.filesToClose.push_back(std::move(file));
}

Database::Database(const QString& path, Holds holds) : m_holds(holds), m_name(QUuid::createUuid().toString())
{
    if (holds == Holds::Project) {
        const std::scoped_lock lock(processLocks.mutex);
        ++processLocks.connections;
    }
    QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", m_name);
    connection.setConnectOptions(
        QStringLiteral("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=%1").arg(secondsToWaitForWriters * 1000));
    // mode=rw never creates the file, and still opens one that is read-only.
    connection.setDatabaseName(QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()).toString(QUrl::FullyEncoded) +
                               "?mode=rw");
    if (!connection.open()) {
        const QSqlError error = connection.lastError();
        connection = {};
        disconnect();
        throw explained(error, m_holds);
    }
}

Database::~Database()
{
    disconnect();
}

void Database::disconnect()
{
    m_statements.clear();
    QSqlDatabase::removeDatabase(m_name);
    const std::scoped_lock lock(processLocks.mutex);
    if (m_holds == Holds::Project && --processLocks.connections == 0)
        processLocks.filesToClose.clear();
}

Rows Database::run(const QString& sql, const Row& arguments)
{
    auto statement = m_statements.find(sql);
    if (statement == m_statements.end()) {
        QSqlQuery prepared(QSqlDatabase::database(m_name));
        prepared.setForwardOnly(true);
        if (!prepared.prepare(sql))
            throw explained(prepared.lastError(), m_holds);
        statement = m_statements.emplace(sql, std::move(prepared)).first;
    }
    QSqlQuery& query = statement->second;
    for (int i = 0; i < arguments.size(); ++i)
        query.bindValue(i, arguments[i]);
    if (!query.exec())
        throw explained(query.lastError(), m_holds);

    Rows rows;
    const int columns = query.record().count();
    while (query.next()) {
        Row& row = rows.emplace_back(columns);
        for (int i = 0; i < columns; ++i) {
            row[i] = query.value(i);
            // An empty BLOB comes as a null array, which would go into another statement as NULL.
            if (row[i].typeId() == QMetaType::QByteArray && row[i].toByteArray().isNull())
                row[i] = QByteArray("");
        }
    }
    if (query.lastError().isValid())
        throw explained(query.lastError(), m_holds);
    query.finish();
    return rows;
}

QVariant Database::value(const QString& sql, const Row& arguments)
{
    const Rows rows = run(sql, arguments);
    return rows.empty() ? QVariant() : rows.front().value(0);
}

} // namespace hexwright
