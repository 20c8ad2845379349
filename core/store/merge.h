#pragma once

#include "base/error.h"
#include "model/project.h"
#include "store/clashes.h"

namespace hexwright {

/// What it means that both sides added a playtest with the same figures. In two copies of a project, each has taken it
/// from the same evening or table. In one file, both saw the other's earlier entries.
enum class AlikePlaytests { AreTwoGames, AreOneGame };

struct MergeVersions {
    Project base;
    Project mine;
    Project theirs;
};

/// Joins two edits of `base`, down to a card's field or a hex. Where both changed one part, `clashes` hears of it and
/// says what stands. What one side deleted and the other began to use is kept, with a notice. The playtests of both
/// land.
Project mergeProjects(Project base, Project ours, Project theirs, Notices& notices, ClashLog& clashes,
                      AlikePlaytests alike);

/// The same where no clash can be left open. Each is a notice.
Project mergeProjects(Project base, Project ours, Project theirs, Notices& notices,
                      AlikePlaytests alike = AlikePlaytests::AreTwoGames);

} // namespace hexwright
