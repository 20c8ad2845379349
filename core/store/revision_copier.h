#pragma once

#include "base/progress.h"
#include "store/database.h"

#include <QStringList>

namespace hexwright {

/// Appends those revisions of a lineage that `to` lacks, with their ids, hashes, names and kept results. Each distinct
/// scenario, card or deck is read once. Returns how many revisions and results were left out as damaged. One that has
/// no name gets `usualName`. Those that `to` has already get the results that they lack and, without a `usualName`,
/// their names.
int copyRevisions(Database& from, Database& to, const QStringList& lineage, const Progress& progress,
                  const QString& usualName = {});

} // namespace hexwright
