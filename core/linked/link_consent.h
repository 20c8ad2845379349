#pragma once

#include <QStringList>

namespace hexwright {

// A project may be a stranger's, and link any file of this machine. So a file is read into it only if the user has
// chosen or allowed it for the project at this path. That is kept with the user's settings.

/// Whether `path` leads into the folder of the file `neighbour` or one below it, and to nothing hidden there.
bool liesBeside(const QString& neighbour, const QString& path);

/// Those of `paths` that are not allowed yet.
QStringList linksToAllow(const QString& projectPath, const QStringList& paths);
void allowLinks(const QString& projectPath, const QStringList& paths);

/// What is allowed for the project at `from` is then allowed for the one at `to`. A project without a file has an
/// empty path, and what is allowed for it lasts as long as the program runs.
void carryLinkConsent(const QString& from, const QString& to);

} // namespace hexwright
