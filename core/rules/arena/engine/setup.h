#pragma once

#include "rules/arena/state.h"
#include "sim/rule_set.h"

namespace hexwright::arena {

/// The board before round 1. Throws an Error for a pick that its start does not offer.
State setUp(const Definition& definition, std::span<const SeatPick> picks);

Chance dealChance(const Definition& definition, std::uint64_t seed);

} // namespace hexwright::arena
