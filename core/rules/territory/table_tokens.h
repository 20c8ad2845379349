#pragma once

#include "view/token_supply.h"

namespace hexwright::territory {

/// Forces, stockpiles and markers for a game at a table, and the rules for playing with them.
void addTableTokens(TokenSupply& supply, const Scenario& scenario);

} // namespace hexwright::territory
