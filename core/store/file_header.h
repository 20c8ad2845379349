#pragma once

#include "base/error.h"

#include <QString>

namespace hexwright {

/// "HEXW", SQLite's application_id of a project.
constexpr int projectApplicationId = 0x48455857;

/// Whether the file begins as every SQLite database does.
bool isDatabaseFile(const QString& path);

/// By its content or, since it may be missing or damaged, by its extension.
bool isProjectPath(const QString& path);
/// Throws an Error if writing an export to `path` would destroy a project or another database.
void refuseToOverwriteProject(const QString& path);

/// Throws an Error unless the file is a project of its full length. SQLite would create a missing file, and may write
/// beside another program's, so this comes before opening it.
void checkProjectHeader(const QString& path);

} // namespace hexwright
