#pragma once

#include "model/project.h"

namespace hexwright {

/// Gives the project the layouts of a scenario that is being imported, so that it prints as it did and no other
/// scenario prints otherwise. Returns its cards, which name their layouts where their kinds no longer lead there.
std::vector<Card> adoptLayouts(Project& project, const Scenario& scenario);

} // namespace hexwright
