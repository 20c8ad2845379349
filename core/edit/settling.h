#pragma once

#include "model/project.h"

namespace hexwright {

/// Throws an Error if any art is past its limits. It passes over what the project shares with `checked`.
void checkArtOf(const Project& project, const Project& checked = {});

/// What follows every edit of `before`: the project gets the tile types that are new in its scenarios, and art that
/// could not be saved is refused.
void settleEdit(Project& project, const Project& before);

} // namespace hexwright
