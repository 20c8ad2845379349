#pragma once

#include "rules/territory/orders.h"

namespace hexwright::territory {

/// "spawn 3,4", "path 3,3 5,8", "end"
std::string notationOf(const Definition& definition, const Action& order);
std::optional<Action> parseNotation(const Definition& definition, int seat, std::string_view text);

/// Gives a seat's orders as a script lists them, and no others. Throws an Error for an entry that it cannot read.
std::unique_ptr<Agent> makeScriptedSeat(const Definition& definition, const Script& script, int seat);

} // namespace hexwright::territory
