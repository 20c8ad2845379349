#pragma once

#include "base/error.h"

#include <QFile>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <map>
#include <memory>

namespace hexwright {

using Row = QVariantList;
using Rows = std::vector<Row>;

/// One connection to an existing SQLite file. Closing it rolls back whatever was not committed.
class Database {
public:
    /// A host's file of tables stays open for days, and nothing else in the process opens it.
    enum class Holds { Project, Tables };

    explicit Database(const QString& path, Holds holds = Holds::Project);
    ~Database();
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;

    /// Runs one statement. Throws an Error in a user's words, so nothing runs after a failure.
    Rows run(const QString& sql, const Row& arguments = {});
    /// The first value that a statement gives, or an invalid one.
    QVariant value(const QString& sql, const Row& arguments = {});

private:
    void disconnect();

    Holds m_holds;
    QString m_name;
    std::map<QString, QSqlQuery> m_statements;
};

/// Under POSIX, closing a file drops every lock that the process has on it, SQLite's on another thread too. So a file
/// that may be a database is closed through this, which puts that off until no Database is left.
void closeWithoutUnlocking(std::unique_ptr<QFile> file);

Error damaged(const Message& detail);
Error damagedTables();
Error replacedDuringSave();
Error tablesAreHeld();

} // namespace hexwright
