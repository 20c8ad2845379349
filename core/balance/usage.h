#pragma once

#include "balance/result.h"
#include "view/report.h"

namespace hexwright::balance {

// What the games made of the scenario's cards and hexes. Each needs a result of TallyDetail::Full.

/// They point into the result's scenario. Cards that are only printed, and those that begin in play, are not among
/// them.
std::vector<const Card*> cardsNeverPlayed(const BatchResult& result);

/// Tiles that a unit could stand on, and none did.
std::vector<Cell> cellsNeverVisited(const BatchResult& result);

enum class Heat { Deaths, Traffic, Spawns, NeverVisited };

inline constexpr std::array allHeats{Heat::Deaths, Heat::Traffic, Heat::Spawns, Heat::NeverVisited};

Message titleOf(Heat heat);
Heatmap heatmapOf(const BatchResult& result, Heat heat);
std::vector<Heatmap> heatmapsOf(const BatchResult& result);

} // namespace hexwright::balance
