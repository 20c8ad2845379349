#pragma once

#include "store/project_file.h"

#include <QDateTime>

namespace hexwright {

/// What to tell of unsaved work before it is loaded.
struct RecoveryLabel {
    QString origin;   ///< the project's file, or empty if it never had one
    QString scenario; ///< the one on view
    QDateTime savedAt;
};

struct UnsavedWork {
    RecoveryLabel label;
    Saved base; ///< what the file held before the edits, so that a later save can tell them from others'
    Project edited;
};

// A recovery file is a project whose newest revision is the edited one. These throw as store/project_file.h says.

void writeRecoveryFile(const QString& path, const UnsavedWork& work);
RecoveryLabel readRecoveryLabel(const QString& path);
UnsavedWork readRecoveryFile(const QString& path);

} // namespace hexwright
