#pragma once

#include "store/project_file.h"

namespace hexwright {

// A copy is another file of the same project, which someone has gone on working in. These throw an Error as
// store/project_file.h says.

/// Whether the two files share a revision.
bool isCopyOf(const QString& path, const QString& other);

struct CopyMerge {
    Project before;
    Project after;
    Notices clashes;
};

struct MergedCopies {
    Saved saved;
    std::vector<CopyMerge> merges; ///< one for each copy
};

/// Appends each copy's own revisions, and then one that joins its changes with the project's. A copy that was merged
/// before brings only what is new since. Then `patch` is applied, if there is one. It does all of that or nothing.
MergedCopies mergeCopies(const QString& path, const QStringList& copies, const std::optional<Patch>& patch = {},
                         const Progress& progress = {});

/// What merging would give. It writes nothing.
Project mergedWithCopy(const QString& path, const QString& copy, Notices& clashes);

} // namespace hexwright
