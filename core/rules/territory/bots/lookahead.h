#pragma once

#include "rules/territory/bots/planner.h"

#include <functional>

namespace hexwright::territory {

/// Corrects the gains of the first few paths among the ideas, by giving each order on a copy and letting the marches
/// run for some rounds, and drops the other paths. The copy has dice of its own. If it must stop, it changes nothing.
std::vector<Idea> lookAhead(const State& state, const std::vector<Idea>& ideas, Random& random,
                            const std::function<bool()>& mustStop);

} // namespace hexwright::territory
