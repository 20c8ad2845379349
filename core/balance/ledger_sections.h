#pragma once

#include "balance/result.h"

namespace hexwright::balance {

/// Nothing for games without wild units.
std::optional<ReportSection> pressureSection(const BatchResult& result);
std::vector<ReportSection> counterSections(const BatchResult& result);
/// Health left, damage and abilities, as far as the games had any.
std::vector<ReportSection> unitSections(const BatchResult& result);

/// Nothing if the result has no ability that could fire.
std::vector<Statement> abilitiesNeverUsed(const BatchResult& result);

} // namespace hexwright::balance
