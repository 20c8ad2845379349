#pragma once

#include "model/reading.h"
#include "view/rulebook.h"

#include <span>

namespace hexwright::arena {

/// Tells how to make these even rolls, and these chances in per cent, with common dice.
void addDiceRules(Rulebook& book, std::span<const Roll> rolls, const std::set<int>& chances);

} // namespace hexwright::arena
