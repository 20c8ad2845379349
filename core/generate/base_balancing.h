#pragma once

#include "generate/layout_facts.h"

namespace hexwright::generate {

/// Moves bases a little, within `room`, to even out the seats' land and their walks to a crossing and to an enemy.
/// Twins move together. A base that is not in `room` stays. It draws nothing, and sees holes but no walls.
std::vector<Cell> balancedBases(const LayoutFacts& site, const std::vector<Hex>& room, const std::vector<Cell>& bases);

} // namespace hexwright::generate
