#pragma once

#include "balance/even/even_budget.h"
#include "balance/explain/map_symmetry.h"

namespace hexwright::balance {

/// Shifts the starts, and then moves all seats along their Ladders at once, by what some games show and in shrinking
/// steps. It gives the map at which it ends, unproven. Throws Cancelled.
Scenario searchEvenMap(const Scenario& map, const MapImages& symmetry, const EvenBudget& budget, std::uint64_t seed,
                       int threads, const Progress& progress);

} // namespace hexwright::balance
