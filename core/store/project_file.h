#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "edit/patch.h"

#include <QStringList>

namespace hexwright {

// Each function opens the file, does all of its work or none, and closes it. It throws an Error that names the file
// and the cause: missing, not a project, cut off, damaged, from a newer Hexwright, read-only, disk full.

struct Saved {
    Project project; ///< what the file holds; after a save, it differs from what was saved if others had saved too
    QString hash;    ///< of that revision
    Notices notices; ///< on what was kept or left out. The clashes are in the project: see store/open_clashes.h
    qint64 damagedNewest = 0; ///< the number of the newest revision, if it is damaged and this is an earlier one
    QStringList lineage;      ///< the ids of all the revisions that it was made from, and then its own
};

/// The newest revision. Never creates or changes the file.
Saved loadNewest(const QString& path);
/// The same, but it passes over damaged revisions with a notice, as long as one is whole.
Saved loadNewestWhole(const QString& path);
Project loadProject(const QString& path);

/// Never over an existing file.
Saved createProject(const QString& path, const Project& project, const Progress& progress = {});

/// What a save does if the file's history no longer has the version that the edits began from.
enum class IfReplaced {
    JoinOutsideGit, ///< in git's folders it refuses, since the file may be that of another branch
    Join,           ///< both versions, from the last that they share
    CarryEdits      ///< only the changes from `base` to `edited` land
};

struct SaveOptions {
    QString revisionName;
    /// Of `base`. A file without such a revision has been replaced.
    QString baseHash;
    Progress progress;
    qint64 knownDamage = 0; ///< Saved::damagedNewest of `base`, which needs no second notice
    QStringList lineage;    ///< of `base`
    IfReplaced ifReplaced = IfReplaced::JoinOutsideGit;
};

/// Whether the user has agreed to lose whatever is at the path.
enum class IfFileExists { Refuse, Replace };

/// A new file with the history and the kept results that lead up to `options.lineage` in the file `origin`, and then
/// `edited`. What is damaged there is left out, with a notice. Without that file the history begins here.
Saved saveProjectAs(const QString& path, IfFileExists existing, const QString& origin, const Project& edited,
                    const SaveOptions& options = {});

/// Appends a revision with the changes from `base` to `edited`, on top of whatever others have saved since.
/// A save that changes nothing appends none. With a clash, `edited` first goes into the history as it is.
Saved saveProject(const QString& path, const Project& base, const Project& edited, const SaveOptions& options = {});

/// Appends a revision that is the newest one with `patch` applied, while other writers wait.
void updateProject(const QString& path, const Patch& patch);

} // namespace hexwright
