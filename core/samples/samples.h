#pragma once

#include "model/project.h"

namespace hexwright {

/// The scenarios that are built into the programs, the one to show a newcomer first.
Project sampleProject();

/// The first with these rules, which a generated map takes its cards from. An empty scenario if they have none.
Scenario sampleFor(Rules rules);

/// The boards of the catalogue, engine by engine.
std::vector<Scenario> boardCatalogue();

/// What its property `engine` says, or nothing.
std::string engineOf(const ScenarioBody& board);

} // namespace hexwright
