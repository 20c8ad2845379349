#pragma once

#include "generate/generate.h"

namespace hexwright::generate {

struct BasePlaces {
    std::vector<Cell> bases; ///< seat 1 first, then clockwise
    int worstMiss = 0;       ///< how far a base had to move from its ideal place
    bool offLane = false;    ///< a base found no room on the lane that it belongs on
};

/// Where step 2 puts the bases, or nothing if they do not fit. A locked start keeps its seat and its place.
std::optional<BasePlaces> findBasePlaces(const ScenarioBody& map, const Recipe& recipe, const Locked& locked);

/// The same bases after balancedBases(), which keeps four seats on their lanes. Two seats stay as they are.
std::optional<BasePlaces> findFairBasePlaces(const ScenarioBody& map, const Recipe& recipe, const Locked& locked);

} // namespace hexwright::generate
