#pragma once

#include "rules/arena/actions.h"

namespace hexwright::arena {

/// "end", "move 3,3 3,4" or "order 3,4 2,4 lancer": the verb, the acting unit's hex, the target's, and any card's id.
std::string notationOf(const Definition& definition, const Action& action);

std::optional<Action> parseNotation(const Definition& definition, int seat, std::string_view text);

/// Action::card for an id as people write it.
CardIndex actionCard(const Definition& definition, std::string_view id);

} // namespace hexwright::arena
