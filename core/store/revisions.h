#pragma once

#include "store/database.h"
#include "store/history.h"

namespace hexwright {

class ReplayTexts;

/// `clause` is SQL of our own, such as "WHERE number = ?".
std::vector<Revision> selectRevisions(Database& database, const QString& clause, const Row& arguments = {});

// These throw an Error if there is none.
Revision newestRevision(Database& database);
Revision revisionNumbered(Database& database, qint64 number);
Revision revisionWithId(Database& database, const QString& id);

/// Throws an Error if it does not have the hash that it was saved with.
Project selectProject(Database& database, const Revision& revision);
bool isWhole(Database& database, const Revision& revision);
/// The same, for one of many revisions.
bool isWhole(Database& database, const Revision& revision, ReplayTexts& replays);

struct NewestWhole {
    Revision revision;
    Project project;
    qint64 damagedNewest = 0; ///< the number of the newest revision, if that is damaged
    Message damage;
};

/// It prefers the newest one's parents to what was merged into them. Throws an Error if every revision is damaged.
NewestWhole newestWholeRevision(Database& database);

struct Parents {
    QString parent;
    QString merged;
    QString excerptOf; ///< see store/lineage.h
};

/// If the newest revision has this content already, it only gets the name, unless it has another or this is a merge.
/// What it shares with a damaged revision is written afresh. `name` may be empty. The usual parent is the newest.
Revision appendRevision(Database& database, const Project& project, const QString& name = {},
                        const std::optional<Parents>& parents = {});

/// The id of the revision that this one is an excerpt of, or else an empty one.
QString sourceOfExcerpt(const QString& id);

/// Only its row, under the next number, which it returns.
qint64 insertRevision(Database& database, const Revision& revision);

void setRevisionName(Database& database, const Revision& revision, const QString& name);

} // namespace hexwright
