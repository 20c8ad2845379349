#pragma once

#include "balance/result.h"

namespace hexwright::balance {

/// Counters, health left, damage and abilities, as far as the games had any.
std::vector<ReportSection> ledgerSections(const BatchResult& result);

/// Nothing if the result has no ability that could fire.
std::vector<Statement> abilitiesNeverUsed(const BatchResult& result);

} // namespace hexwright::balance
