#include "store/records.h"

#include <QCryptographicHash>
#include <QStringDecoder>

namespace hexwright {
namespace {

/// Each value comes after its length, so that no two rows give the same bytes.
void appendRow(QByteArray& bytes, const Row& row)
{
    for (const QVariant& value : row) {
        const QByteArray text = value.toByteArray();
        bytes.append(QByteArray::number(text.size())).append(':').append(text);
    }
    bytes += '\n';
}

QString insertInto(const TableLayout& table, const QStringList& firstColumns)
{
    const QStringList columns = firstColumns + table.columns;
    return QStringLiteral("INSERT INTO %1 (%2) VALUES (%3)")
        .arg(table.name, columns.join(','), QStringList(columns.size(), "CAST(? AS TEXT)").join(','));
}

void insertParts(Database& database, const RecordTables& tables, qint64 version, const Record& record)
{
    for (std::size_t part = 0; part < record.parts.size(); ++part) {
        const QString insert = insertInto(tables.parts[part], {"version", "position"});
        int position = 0;
        for (const Row& row : record.parts[part])
            database.run(insert, Row{version, position++} + row);
    }
}

void rewriteRecord(Database& database, const RecordTables& tables, qint64 version, const Record& record)
{
    database.run(QStringLiteral("UPDATE %1 SET %2 = CAST(? AS TEXT) WHERE version = ?")
                     .arg(tables.versions.name, tables.versions.columns.join(" = CAST(? AS TEXT), ")),
                 record.row + Row{QVariant(version)});
    for (const TableLayout& part : tables.parts)
        database.run(QStringLiteral("DELETE FROM %1 WHERE version = ?").arg(part.name), {version});
    insertParts(database, tables, version, record);
}

} // namespace

QString contentHash(const QByteArray& bytes)
{
    constexpr int keptBytes = 16;
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(keptBytes).toHex());
}

QString Record::hash() const
{
    QByteArray bytes;
    appendRow(bytes, row);
    for (const Rows& part : parts) {
        for (const Row& each : part)
            appendRow(bytes, each);
        bytes += '\n';
    }
    return contentHash(bytes);
}

std::optional<qint64> findVersion(Database& database, const RecordTables& tables, const QString& hash)
{
    const QVariant version =
        database.value(QStringLiteral("SELECT version FROM %1 WHERE hash = ?").arg(tables.versions.name), {hash});
    return version.isValid() ? std::optional(version.toLongLong()) : std::nullopt;
}

Record selectRecord(Database& database, const RecordTables& tables, qint64 version)
{
    const auto select = [&](const TableLayout& table, const char* sql) {
        return database.run(QString(sql).arg(table.columns.join(" AS BLOB), CAST("), table.name), {version});
    };
    Rows found = select(tables.versions, "SELECT CAST(%1 AS BLOB), hash FROM %2 WHERE version = ?");
    if (!found.empty()) {
        const QString hash = found.front().takeLast().toString();
        Record record{found.front(), {}};
        for (const TableLayout& part : tables.parts) {
            Rows rows = select(part, "SELECT CAST(%1 AS BLOB) FROM %2 WHERE version = ? ORDER BY position");
            if (!rows.empty() || !part.laterPart)
                record.parts.push_back(std::move(rows));
        }
        if (record.hash() == hash)
            return record;
    }
    throw damaged(
        Message::tr("version %1 in %2 is not as it was saved").arg(version).arg(tables.versions.name.toStdString()));
}

qint64 storeRecord(Database& database, const RecordTables& tables, const Record& record)
{
    const QString hash = record.hash();
    std::optional<qint64> version = findVersion(database, tables, hash);
    if (!version) {
        database.run(insertInto(tables.versions, {"hash"}), Row{hash} + record.row);
        version = database.value("SELECT last_insert_rowid()").toLongLong();
        insertParts(database, tables, *version, record);
    }
    Record stored;
    try {
        stored = selectRecord(database, tables, *version);
    } catch (const Error&) {
        rewriteRecord(database, tables, *version, record);
        stored = selectRecord(database, tables, *version);
    }
    if (stored.hash() != hash) // the index has led to another version
        throw damagedTables();
    return *version;
}

QVariant textValue(std::string_view text)
{
    return text.empty() ? QByteArray("") : QByteArrayView(text).toByteArray();
}

std::string textOf(const QVariant& value)
{
    return value.toByteArray().toStdString();
}

QString qstringOf(const QVariant& value)
{
    return QStringDecoder(QStringDecoder::Utf8, QStringDecoder::Flag::ConvertInitialBom)(value.toByteArray());
}

} // namespace hexwright
