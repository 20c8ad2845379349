#pragma once

#include "model/project.h"
#include "store/database.h"

namespace hexwright {

/// Throws an Error if it does not have the hash that it was saved with.
Project selectNewestRevision(Database& database);

/// Does nothing if the newest revision has this content already. `name` may be empty.
void appendRevision(Database& database, const Project& project, const QString& name = {});

} // namespace hexwright
