#pragma once

#include "base/error.h"
#include "model/project.h"

namespace hexwright {

/// Gives each scenario, card, deck, layout, lane, area, piece or tile type that one side renamed its new name in all
/// three, so that the other side's changes to it, and its new uses of it, follow. Where both renamed it, our name
/// stands, with a notice.
void shareRenames(Project& base, Project& ours, Project& theirs, Notices& notices);

/// Renames the scenarios and shared things of `base` that `later` has renamed, if `wanted` has their new names.
void takeRenames(Project& base, const Project& later, const Project& wanted);

} // namespace hexwright
