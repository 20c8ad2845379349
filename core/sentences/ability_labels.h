#pragma once

#include "model/ability.h"

#include <span>

namespace hexwright {

/// What scripts and recorded games call each ability of one holder: its name or, where that does not tell it from the
/// earlier ones in any letter case, the name and its number: "Blast #2", "#3".
std::vector<std::string> labelsOf(std::span<const Ability> abilities);

} // namespace hexwright
