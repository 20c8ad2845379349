#pragma once

#include "store/project_file.h"

#include <QDateTime>

namespace hexwright {

struct Revision {
    qint64 number = 0; ///< from 1, in the order of saving
    QString id;
    QDateTime savedAt;
    QString name;
    QString hash; ///< the same for the same content
};

// These throw an Error as store/project_file.h says.

/// Oldest first.
std::vector<Revision> listRevisions(const QString& path);

/// What an export stamps: the number and the start of the hash of the last revision with this hash, as "7 3fa2b1c4".
std::string revisionStamp(const QString& path, const QString& hash);

/// By its number, its name, or the start of its id.
Revision findRevision(const QString& path, const QString& reference);

/// Also works when later revisions are damaged.
Project loadRevision(const QString& path, qint64 number);

/// An empty name takes it away.
void nameRevision(const QString& path, qint64 number, const QString& name, const Progress& progress = {});

/// Appends a revision with that one's content, unless the newest has it.
Saved restoreRevision(const QString& path, qint64 number, const Progress& progress = {});

} // namespace hexwright
