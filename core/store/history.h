#pragma once

#include "store/project_file.h"

#include <QDateTime>

#include <span>

namespace hexwright {

struct Revision {
    qint64 number = 0; ///< from 1, in the order of saving
    QString id;
    QDateTime savedAt;
    QString name;
    QString hash;   ///< the same for the same content
    QString parent; ///< the id of the one that it was made from, if any
    QString merged; ///< the id of the other, if it joins two
};

/// Its number and the start of its hash, as "7 3fa2b1c4".
std::string stampOf(const Revision& revision);
/// One with the content that the stamp stands for, or null.
const Revision* revisionStamped(std::span<const Revision> revisions, const std::string& stamp);
/// Whether these are the history of a version that was read from a file, perhaps with later work: see Saved.
bool continuesFrom(std::span<const Revision> revisions, const QString& hash, const QStringList& lineage);
/// By its number, its name, its stamp or the start of its id. Throws an Error unless there is just one.
Revision findRevision(std::span<const Revision> revisions, const QString& reference);

// These throw an Error as store/project_file.h says.

/// Oldest first.
std::vector<Revision> listRevisions(const QString& path);

/// What an export stamps: stampOf() the last revision with this hash.
std::string revisionStamp(const QString& path, const QString& hash);

Revision findRevision(const QString& path, const QString& reference);

/// Also works when later revisions are damaged.
Project loadRevision(const QString& path, qint64 number);

/// An empty name takes it away.
void nameRevision(const QString& path, qint64 number, const QString& name, const Progress& progress = {});

/// Appends a revision with that one's content, unless the newest has it. The playtests stay as they are now.
Saved restoreRevision(const QString& path, qint64 number, const Progress& progress = {});

} // namespace hexwright
