#pragma once

#include "rules/arena/state.h"

namespace hexwright::arena {

// Things that happen at once go in the order of lots. A lot comes from what the thing is and not from its place in a
// list, so reordering a list changes no game, and adding to one leaves the others in their order.

/// Each gives indexes, in the order that they take their turn.
std::vector<int> piecesToPlace(const State& state, const Chance& chance);
std::vector<int> dueWaves(const State& state, const Chance& chance);
/// Those with an order, or else the wild breeders.
std::vector<int> finishedSpawners(const State& state, const Chance& chance, bool paid);

} // namespace hexwright::arena
