#pragma once

#include "model/scenario.h"

namespace hexwright {

// Where a ready-made goal puts its things. Each throws an Error that says what the map lacks.

/// Of the lowest seat.
const Piece& firstStart(const ScenarioBody& scenario);

/// A shortest walk round the pieces, from beside `from` to the hex that is farthest from there.
std::vector<Cell> longestWalkFrom(const ScenarioBody& scenario, Cell from);

/// The same from the hex that is farthest from the first start, and out of the reach of heroes on their starts.
std::vector<Cell> walkAcross(const ScenarioBody& scenario);

/// The lane's hexes by their steps along it from those nearest to `from`, as the rules walk it. So the last are its
/// far end.
std::vector<std::vector<Cell>> stagesOf(const ScenarioBody& scenario, const Lane& lane, Cell from);

/// The end that is nearer to `cell`, and then the other.
std::pair<Cell, Cell> endsOf(const ScenarioBody& scenario, const Lane& lane, Cell cell);

} // namespace hexwright
