#pragma once

#include "edit/art_plan.h"
#include "view/board_view.h"

#include <set>

namespace hexwright {

/// A small map with a patch of each type that the selected pictures belong to, or else of the first few.
BoardView previewOfArt(ArtPlan plan, const std::set<int>& selected, const Project& project);

} // namespace hexwright
