#pragma once

#include "store/database.h"
#include "store/merge.h"

#include <QStringList>

namespace hexwright {

/// The revisions of one merge, by their ids.
struct MergeSides {
    QString mine;
    QString theirs;
    QStringList base; ///< see SharedVersion
    bool byGit = false;
};

/// What the setting of an open clash holds: see edit/clash_marks.h.
struct ClashMark {
    MergeSides sides;
    std::size_t place = 0; ///< among the clashes of that merge
    std::string title;     ///< in English
};

ClashMark clashMarkIn(const Setting& setting);
/// The ids of those that a file needs to show the project's open clashes.
QStringList revisionsOfClashes(const Project& project);

MergeVersions selectVersions(Database& database, const MergeSides& sides);

/// As mergeProjects(). Without a choice, the result has a mark for each clash.
Project mergeRevisions(Database& database, const MergeSides& sides, Notices& notices, ClashLog& clashes,
                       AlikePlaytests alike);

} // namespace hexwright
