#pragma once

#include "store/project_file.h"

namespace hexwright {

// A copy is another file of the same project, which someone has gone on working in. These throw an Error as
// store/project_file.h says.

/// Whether the two files share a revision, or have one each with the same content, unless that is empty.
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
/// A copy that has a name in `onlyScenario` brings just its excerpt for that scenario: see store/excerpt.h.
MergedCopies mergeCopies(const QString& path, const QStringList& copies, const std::optional<Patch>& patch = {},
                         const Progress& progress = {}, const std::map<QString, std::string>& onlyScenario = {});

} // namespace hexwright
