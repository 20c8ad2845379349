#pragma once

#include <QStringList>

namespace hexwright {

// These only read git's files. They never run git, which a downloaded repository could make run anything.

/// Where git keeps the state of the work tree that the file lies in. Empty if it lies in none.
QString gitFolderOf(const QString& path);

/// The branch that is checked out there, or else the start of the commit's id.
QString gitBranchOf(const QString& path);

/// What finishes git's work once the file's clashes are settled, to be typed in `folder`.
QStringList gitCommandsAfterSettling(const QString& path, const QString& folder);

bool gitIsRebasing(const QString& gitFolder);

} // namespace hexwright
