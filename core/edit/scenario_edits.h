#pragma once

#include "edit/patch.h"

namespace hexwright {

/// Adds the scenario, in place of one of its name. Its cards and decks join the project's; where the project has a
/// different one of that id or name, the scenario gets an override, so that no other scenario changes.
Patch importScenario(Scenario scenario);

} // namespace hexwright
