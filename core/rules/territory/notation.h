#pragma once

#include "rules/territory/orders.h"

namespace hexwright::territory {

/// "spawn 3,4", "path 3,3 5,8", "end"
std::string notationOf(const Action& order);
std::optional<Action> parseNotation(int seat, std::string_view text);

} // namespace hexwright::territory
