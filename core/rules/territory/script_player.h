#pragma once

#include "rules/territory/definition.h"

namespace hexwright::territory {

/// Gives a seat's orders as a script lists them, and no others. Throws an Error for an entry that it cannot read.
std::unique_ptr<Agent> makeScriptedSeat(const Definition& definition, const Script& script, int seat);

} // namespace hexwright::territory
