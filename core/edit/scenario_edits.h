#pragma once

#include "edit/names.h"
#include "edit/patch.h"

namespace hexwright {

/// Adds the scenario, in place of one of its name. Its cards and decks join the project's; where the project has a
/// different one of that id or name, the scenario gets an override, so that no other scenario changes.
Patch importScenario(Scenario scenario);

/// A small hexagon of tiles to start from.
Patch addScenario(std::string name, Rules rules = {});
Patch duplicateScenario(std::string name, std::string copyName);
Patch renameScenario(std::string name, std::string newName);
/// Its playtests stay.
Patch deleteScenario(std::string name);

/// Any change within one scenario. Afterwards it uses every card that it names.
Patch changeScenario(std::string name, Message title, std::function<void(ProjectScenario&)> change);

NameSet scenarioNames(const Project& project);

} // namespace hexwright
