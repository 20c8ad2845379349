#pragma once

#include "balance/tally.h"
#include "model/scenario.h"
#include "view/report.h"

namespace hexwright::balance {

/// Of heroes that met in every pairing: each against the field, against each other, and against itself.
std::vector<ReportSection> pairingSections(const Tally& tally, const Scenario& scenario);

/// What a side builds and does, hero by hero. Without rows if the tally has no such thing.
ReportSection deedsSection(const Tally& tally, const Scenario& scenario);

} // namespace hexwright::balance
