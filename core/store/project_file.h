#pragma once

#include "base/error.h"
#include "edit/patch.h"

#include <QString>

namespace hexwright {

// Each function opens the file, does all of its work or none, and closes it. It throws an Error that names the file
// and the cause: missing, not a project, cut off, damaged, from a newer Hexwright, read-only, disk full.

/// The newest revision. Never creates or changes the file.
Project loadProject(const QString& path);

/// Never over an existing file.
void createProject(const QString& path, const Project& project);

/// For Save As, once the user has agreed to lose whatever is at `path`.
void replaceProject(const QString& path, const Project& project);

struct Saved {
    Project project; ///< what the file now holds; it differs from what was saved if others had saved too
    Notices notices; ///< one for each thing that both changed, of which both versions were kept
};

/// Appends a revision with the changes from `base` to `edited`, on top of whatever others have saved since.
/// A save that changes nothing appends none.
Saved saveProject(const QString& path, const Project& base, const Project& edited, const QString& revisionName = {});

/// Appends a revision that is the newest one with `patch` applied, while other writers wait.
void updateProject(const QString& path, const Patch& patch);

} // namespace hexwright
