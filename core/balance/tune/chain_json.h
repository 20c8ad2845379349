#pragma once

#include "balance/tune/proposal.h"
#include "serial/json_value.h"

namespace hexwright::balance {

std::string chainJson(const Chain& chain);
/// Throws an Error that names the place, also for an edit that cannot be made in the scenario.
Chain readChain(const JsonValue& list, Scenario scenario, const KeptParts& kept);

} // namespace hexwright::balance
