#pragma once

#include "balance/tune/search.h"

namespace hexwright::balance {

/// Lets `explain` look for the causes of what the original misses, with a part of the games. `plan` has
/// the search's seed.
Diagnosis diagnose(ContenderPool& pool, const Plan& plan, TuneBudget& budget, const TuneRequest& request);

/// None, one or two.
std::vector<ReportSection> sectionsOf(const Diagnosis& diagnosis, const Aim& aim);

} // namespace hexwright::balance
