#pragma once

#include "base/error.h"
#include "model/project.h"

namespace hexwright {

/// Gives each scenario, card or deck that one side renamed its new name in all three, so that the other side's changes
/// to it, and its new uses of it, follow. Where both renamed it, our name stands, with a notice.
void shareNames(Project& base, Project& ours, Project& theirs, Notices& notices);

} // namespace hexwright
