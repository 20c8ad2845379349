#pragma once

#include "store/database.h"
#include "store/history.h"

namespace hexwright {

/// `clause` is SQL of our own, such as "WHERE number = ?".
std::vector<Revision> selectRevisions(Database& database, const QString& clause, const Row& arguments = {});

// These throw an Error if there is none.
Revision newestRevision(Database& database);
Revision revisionNumbered(Database& database, qint64 number);

/// Throws an Error if it does not have the hash that it was saved with.
Project selectProject(Database& database, const Revision& revision);
bool isWhole(Database& database, const Revision& revision);

struct NewestWhole {
    Revision revision;
    Project project;
    qint64 passedOver = 0; ///< the number of the newest revision, if that is damaged
    Message damage;
};

/// Throws an Error if every revision is damaged.
NewestWhole newestWholeRevision(Database& database);

/// If the newest revision has this content already, it only gets the name, unless it has another.
/// What it shares with a damaged revision is written afresh. `name` may be empty. Returns the content's hash.
QString appendRevision(Database& database, const Project& project, const QString& name = {});

void setRevisionName(Database& database, const Revision& revision, const QString& name);

} // namespace hexwright
