#pragma once

#include "base/error.h"
#include "model/project.h"

namespace hexwright {

/// Changes to different things can still get in each other's way, as a wall does under a new piece, or a deleted lane
/// under a new wave. Adds a notice for each such fault of `merged` that neither side had.
void noticeSideEffects(const Project& base, const Project& ours, const Project& theirs, const Project& merged,
                       Notices& notices);

} // namespace hexwright
