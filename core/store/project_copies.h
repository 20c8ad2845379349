#pragma once

#include "store/clashes.h"
#include "store/project_file.h"

namespace hexwright {

// A copy is another file of the same project, which someone has gone on working in. These throw an Error as
// store/project_file.h says.

/// Whether the two files share a revision, or have one each with the same content, unless that is empty.
bool isCopyOf(const QString& path, const QString& other);

/// The other projects of its folder whose names begin as its own does, as a sync tool's conflicted copies do.
QStringList namesakesOf(const QString& path);

struct UnmergedCopy {
    QString path;
    QString firstNews; ///< tells this parting of the ways from a later one under the same name
};

/// The namesakes that share a revision with the project, and have a revision or a result that it lacks.
std::vector<UnmergedCopy> unmergedCopiesBeside(const QString& path);

struct CopyMerge {
    Project before;
    Project after;
    Notices notices;
    std::vector<MergeClash> clashes; ///< those that it has left open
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

/// What git hands to a merge driver, beside the file that gets the result.
struct GitMerge {
    QString base; ///< empty if both sides added the project
    QString other;
    bool otherIsMine = false; ///< as in a rebase
    bool ofBases = false;     ///< git only wants a base for another merge, which is to meet the clashes again
};

/// Brings the changes from the base to the other into the project, and all of the other's history. A base that cannot
/// be read is found in the histories.
CopyMerge mergeForGit(const QString& path, const GitMerge& merge);

} // namespace hexwright
