#pragma once

#include "base/error.h"
#include "model/project.h"

namespace hexwright {

/// Joins two edits of `base`, by scenario, card and deck. Where both changed one thing, ours keeps its name and theirs
/// gets another. A change outweighs a deletion. Each such case adds a notice. The playtests of both land.
Project mergeProjects(const Project& base, const Project& ours, const Project& theirs, Notices& notices);

} // namespace hexwright
