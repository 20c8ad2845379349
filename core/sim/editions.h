#pragma once

#include "model/scenario.h"

namespace hexwright {

// Each change to how a rule set or its bots play makes a new edition of it, and the first is 1. Records and results
// carry the edition that played them.

int editionOf(Rules rules);

/// With the options that a record of that edition is read with.
Scenario asRecorded(Scenario scenario, int edition);

/// Why games of that edition are not today's, as a sentence. Nothing if it is today's.
std::optional<Message> editionRemark(Rules rules, int edition);
/// The same, but only if a record of it may now play differently.
std::optional<Message> whyRecordMayDiffer(Rules rules, int edition);

} // namespace hexwright
