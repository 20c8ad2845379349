#pragma once

#include "store/database.h"

namespace hexwright {

/// 0 for an empty database. Throws an Error for a project from a newer Hexwright.
int schemaVersionOf(Database& database);
int newestSchemaVersion();
/// All of them, and none that a migration would make.
bool hasTablesOfItsVersion(Database& database);

/// Gives this connection empty stand-ins for the tables that an older file lacks, and leaves the file as it is.
/// Throws as schemaVersionOf() does.
void migrateForReading(Database& database);

/// Brings an empty or older database up to this schema, inside the caller's transaction.
void migrate(Database& database);

} // namespace hexwright
