#pragma once

#include "edit/clash_marks.h"
#include "edit/patch.h"
#include "store/merge.h"
#include "store/project_text.h"

namespace hexwright {

// A project holds only a mark for each open clash. The clash is found again by merging the same revisions once more.

struct OpenClash : MergeClash {
    std::string mark; ///< the name of its setting
    bool byGit = false;
    Shared<MergeVersions> versions; ///< shared by the clashes of one merge

    /// False if the file has lost one of the versions. The clash can then only be left as it is.
    [[nodiscard]] bool hasSides() const { return !key.empty(); }
};

/// Those of `project`, whose file this is. Throws an Error as store/project_file.h says.
std::vector<OpenClash> loadClashes(const QString& path, const Project& project);

/// Makes these parts as the choice says, whatever they have become since, and takes their marks away.
Patch settleClashes(std::vector<OpenClash> clashes, ClashChoice choice);

struct SideOfClash {
    Scenario scenario;              ///< the one that it lies in, if this side has that
    std::vector<ProjectLine> lines; ///< those that the sides differ in or, without a scenario, all of their things'
};

struct SidesOfClash {
    std::array<SideOfClash, 3> sides; ///< mine, theirs and the project as it is now
    std::set<std::string> agreed;     ///< the lines that mine and theirs share
    std::vector<Cell> hexes;
};

SidesOfClash sidesOf(const OpenClash& clash, const Project& now);

} // namespace hexwright
