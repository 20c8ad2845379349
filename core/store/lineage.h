#pragma once

#include "store/revisions.h"

namespace hexwright {

// Revisions keep their ids when a file is copied, saved under another name or merged into another. A lineage is the
// ids of a revision and of all that it was made from, oldest first.
//
// An excerpt is a revision with some of the changes that lead to another, its source. Whoever has the source has
// those changes too, so the excerpt counts as part of their lineage.

QStringList lineageOf(Database& database, const Revision& revision);
/// What two lineages have in common, in the order of the first.
QStringList idsInBoth(const QStringList& ours, const QStringList& theirs);
Saved savedAs(Database& database, const Revision& revision, Project project);
/// Throws an Error that says what to do if it is damaged.
Saved selectNewest(Database& database);

struct SharedVersion {
    Project project; ///< empty if nothing is shared
    QStringList ids; ///< of the revisions that it is made of

    [[nodiscard]] Parents parents() const { return {ids.value(0), ids.value(1)}; }
};

/// The last version that two lineages have in common, and that is whole in this file. Where each side has merged the
/// other's work since, it is what their side made of that.
SharedVersion sharedVersion(Database& database, const QStringList& ours, const QStringList& theirs);
/// The same again, from its ids and our newest revision.
Project sharedProject(Database& database, const QStringList& ids, const Revision& ours);

} // namespace hexwright
