#pragma once

#include "balance/result.h"
#include "model/report.h"

namespace hexwright::balance {

// What the games made of the scenario's cards and hexes. Each needs a result of Detail::Full.

/// They point into the result's scenario. Cards that are only printed, and those that begin in play, are not among
/// them.
std::vector<const Card*> cardsNeverPlayed(const BatchResult& result);

/// Tiles that a unit could stand on, and none did.
std::vector<Cell> cellsNeverVisited(const BatchResult& result);

/// Deaths, traffic, spawns, and the hexes never visited.
std::vector<Heatmap> heatmapsOf(const BatchResult& result);

} // namespace hexwright::balance
