#pragma once

#include "rules/arena/state.h"
#include "sim/rule_set.h"

namespace hexwright::arena {

/// The tiles, the seats and the merchant's stock: what no pick changes.
State emptyBoard(const Definition& definition);

/// Puts the pieces on an emptyBoard(), as before round 1. Throws an Error for a pick that its start does not offer.
State setUp(State state, Chance& chance, std::span<const SeatPick> picks);

Chance dealChance(const Definition& definition, std::uint64_t seed);

} // namespace hexwright::arena
