#pragma once

#include "rules/arena/actions.h"

namespace hexwright::arena {

/// "end", "move 3,3 3,4" or "order 3,4 2,4 lancer": the verb, the acting unit's hex, the target's, and any card's id.
/// An ability's label stands in quotes before that: ability 0,0 1,0 "Mend" medic
std::string notationOf(const Definition& definition, const Action& action);

std::optional<Action> parseNotation(const Definition& definition, int seat, std::string_view text);

} // namespace hexwright::arena
