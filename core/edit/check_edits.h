#pragma once

#include "edit/names.h"
#include "edit/patch.h"

namespace hexwright {

// Both refuse a name that is empty or that another check of the scenario has.
Patch addCheck(std::string scenario, SavedCheck check);
Patch renameCheck(std::string scenario, std::size_t index, std::string name);

NameSet checkNames(const ScenarioBody& scenario);

} // namespace hexwright
