#pragma once

#include "store/database.h"

#include <QStringList>

namespace hexwright {

struct TableLayout {
    QString name;
    QStringList columns;    ///< without version, hash and position
    bool laterPart = false; ///< a record without rows for it lacks it, and so keeps the hash that it had before
};

/// Where one kind of thing is kept.
struct RecordTables {
    QString list;                   ///< the table that says which versions a revision holds
    TableLayout versions;           ///< one row a version
    std::vector<TableLayout> parts; ///< any number of rows a version
};

/// One version of a scenario, card or deck, as rows. Its hash is its identity, so it is stored once however many
/// revisions hold it.
struct Record {
    Row row;
    std::vector<Rows> parts; ///< as in RecordTables::parts

    [[nodiscard]] QString hash() const;
};

QString contentHash(const QByteArray& bytes);

/// The number of the version with this hash, if the tables have it.
std::optional<qint64> findVersion(Database& database, const RecordTables& tables, const QString& hash);
/// Throws an Error if the rows do not have the hash that they were stored under.
Record selectRecord(Database& database, const RecordTables& tables, qint64 version);

/// Stores a version, unless the tables have it whole, and returns its number.
qint64 storeRecord(Database& database, const RecordTables& tables, const Record& record);

// A user's text crosses to SQLite and back as bytes, with CAST(? AS TEXT) and CAST(column AS BLOB). Qt's driver would
// send UTF-16, of which SQLite takes a leading U+FEFF or U+FFFE for a byte order mark, and gives no U+FFFE back.

/// Never SQL's NULL.
QVariant textValue(std::string_view text);
std::string textOf(const QVariant& value);
/// Keeps a leading U+FEFF.
QString qstringOf(const QVariant& value);

} // namespace hexwright
