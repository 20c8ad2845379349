#pragma once

#include "base/error.h"
#include "model/project.h"

namespace hexwright {

/// Before importScenario(): a notice for each card, deck and tile type that would then play otherwise than the project
/// has it, in the scenario that is replaced or else for all.
Notices valuesOverriddenBy(const Scenario& scenario, const Project& project);

/// A notice for each thing that differs, in its cards and decks or anywhere else.
Notices changesBetween(const Scenario& ours, const Scenario& imported);

} // namespace hexwright
