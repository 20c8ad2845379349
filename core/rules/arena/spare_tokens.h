#pragma once

#include "view/token_supply.h"

namespace hexwright::arena {

/// Spares of whatever can be bred, built or evolved into, with eggs and Rad.
void addSpareTokens(TokenSupply& supply, const Scenario& scenario);

} // namespace hexwright::arena
