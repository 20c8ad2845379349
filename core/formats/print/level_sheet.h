#pragma once

#include "formats/print/pages.h"

namespace hexwright {

/// The map with its legend, and then all that players must read, on as many pages as that takes.
void printLevelSheet(Pages& pages, const Scenario& scenario);

} // namespace hexwright
