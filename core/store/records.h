#pragma once

#include "store/database.h"

#include <QStringList>

namespace hexwright {

struct ShelfTable {
    QString name;
    QStringList columns; ///< without version, hash and position
};

/// Where one kind of thing is kept.
struct Shelf {
    QString list;                  ///< the table that says which versions a revision holds
    ShelfTable versions;           ///< one row a version
    std::vector<ShelfTable> parts; ///< any number of rows a version
};

/// One version of a scenario, card or deck, as rows. Its hash is its identity, so it is stored once however many
/// revisions hold it.
struct Record {
    Row row;
    std::vector<Rows> parts; ///< as in Shelf::parts

    [[nodiscard]] QString hash() const;
};

QString contentHash(const QByteArray& bytes);

/// The number of the version with this hash, if the shelf has it.
std::optional<qint64> findVersion(Database& database, const Shelf& shelf, const QString& hash);
qint64 insertRecord(Database& database, const Shelf& shelf, const Record& record);
/// Writes the rows of a version again if they are no longer those of `record`.
void mendRecord(Database& database, const Shelf& shelf, qint64 version, const Record& record);
/// Throws an Error if the rows do not have the hash that they were stored under.
Record selectRecord(Database& database, const Shelf& shelf, qint64 version);

/// Never SQL's NULL, which Qt makes of a null QString.
QVariant textValue(std::string_view text);
std::string textOf(const QVariant& value);

} // namespace hexwright
