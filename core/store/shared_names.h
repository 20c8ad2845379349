#pragma once

#include "model/project.h"
#include "store/clashes.h"

namespace hexwright {

/// Gives each scenario, card, deck, layout, lane, area, piece or tile type that one side renamed its new name in all
/// three, so that the other side's changes to it, and its new uses of it, follow. Where both renamed it, that is a
/// clash, and all three get our name. The result gives the merged project those of theirs that were chosen.
std::function<void(Project&)> shareRenames(Project& base, Project& ours, Project& theirs, const Clashes& clashes);

/// Renames the scenarios and shared things of `base` that `later` has renamed, if `wanted` has their new names.
void takeRenames(Project& base, const Project& later, const Project& wanted);

} // namespace hexwright
