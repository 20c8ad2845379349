#pragma once

#include "edit/warp.h"

namespace hexwright {

/// Moves the pieces of `after`, whose tiles, lanes and areas are stretched already. The pieces of one hex stay
/// together, on the nearest hex that is as theirs was: in the same lanes and areas, and on the same terrain. One that
/// finds no room nearby is left on a hex without a tile. Returns where those of each old hex have gone.
std::map<Cell, Cell> stretchPieces(const ScenarioBody& before, ScenarioBody& after, const Warp& warp,
                                   const Progress& progress);

/// A start and its ring are not stretched, lest a seat get several home bases. This gives the map without their levels,
/// owners and details, unless they are part of a seat's larger land.
ScenarioBody withoutHomes(const ScenarioBody& map);
/// Lays them round the starts' new hexes. A ring that was generic becomes so again, but no wall is removed for it.
void layHomes(const ScenarioBody& before, ScenarioBody& after, std::vector<Loss>& losses);

} // namespace hexwright
