#pragma once

#include "grid/pathfinder.h"
#include "rules/arena/queries.h"

namespace hexwright::arena {

/// What a walker makes of the ground.
struct Gait {
    bool slowed = false;     ///< by a tile's move cost
    bool shunsTraps = false; ///< it goes round a harmful tile, where that is not much longer

    [[nodiscard]] int costOf(const Place& place) const
    {
        const int cost = slowed ? place.moveCost : 1;
        return place.harmful && shunsTraps ? std::max(cost, 4) : cost;
    }
};

/// search(pastUnits) finds the way through free hexes or, if units bar every one, as if they were not there. Only
/// first steps onto free hexes are kept, so a way without any is blocked.
template <typename Search>
Way wayPastUnits(const State& state, Hex from, Search search)
{
    if (const Way open = search(false))
        return open;
    Way barred = search(true);
    barred.firstSteps &= freeDirections(state, from);
    return barred;
}

/// For a Pathfinder.
inline auto costsToEnter(const State& state, Gait gait, bool pastUnits)
{
    return [places = state.places.data(), gait, pastUnits](Hex hex) {
        const Place& place = places[hex];
        return (pastUnits ? !place.solid : place.free) ? gait.costOf(place) : 0;
    };
}

/// To the nearest goal. See Pathfinder::find() and wayPastUnits().
template <typename Worth>
Way wayTowards(const State& state, Hex from, Gait gait, Worth worth)
{
    return wayPastUnits(state, from, [&](bool pastUnits) {
        return Pathfinder::local().find(state.graph(), from, Pathfinder::anyCost, costsToEnter(state, gait, pastUnits),
                                        worth);
    });
}

/// The first of the targets that an attack of that range reaches from a hex, or noHex.
inline Hex targetInReach(const State& state, Hex from, std::span<const Hex> targets, int range)
{
    for (const Hex target : targets) {
        if (inReach(state, from, target, range))
            return target;
    }
    return noHex;
}

/// To the nearest hex that has one of the targets in reach. There are some, and `from` is no such hex.
/// See wayPastUnits().
Way wayIntoReach(const State& state, Hex from, Gait gait, std::span<const Hex> targets, int range);

constexpr int longestWayToRad = HexWindow::margin;

/// To the nearest dropped Rad or tile with a treasure, through free hexes that do no harm.
Way wayToRad(const State& state, Hex from, Gait gait, int maxCost);

} // namespace hexwright::arena
