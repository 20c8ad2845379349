#pragma once

#include "balance/explain/map_symmetry.h"
#include "balance/explain/things.h"

namespace hexwright::balance {

/// One thing on the map, before it is joined with its twins.
struct PlacedThing {
    Thing thing;
    std::string family;      ///< the same for things that can be unequal twins
    std::vector<int> detail; ///< the same for equal ones too
    int seat = wildSeat;     ///< whose it is
    std::vector<Cell> lane;  ///< that it sends units along
};

/// Joins those that the likenesses lay on one another, and then those of which each side has as many left.
std::vector<Thing> joinTwins(const ScenarioBody& scenario, std::span<const Likeness> likenesses,
                             std::span<const PlacedThing> placed);

} // namespace hexwright::balance
