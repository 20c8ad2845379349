#pragma once

#include "formats/print/pages.h"
#include "view/board_view.h"

namespace hexwright {

/// The map with its legend, and then all that players must read, on as many pages as that takes.
void printLevelSheet(Pages& pages, const Scenario& scenario, const BoardView& view);

} // namespace hexwright
