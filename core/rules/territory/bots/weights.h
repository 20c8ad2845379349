#pragma once

namespace hexwright::territory {

/// What the bots care about. A worth is in hundredths of a unit, a time in hundredths of a round, and a share in per
/// cent.
struct Weights {
    int order = 0;    ///< the least that an order must gain
    int patience = 0; ///< the wait that halves a gain
    int stream = 0;   ///< for how long a path's flow counts, beside the garrison

    int land = 0;  ///< any tile, to a seat that has none idle
    int raid = 0;  ///< each level of an enemy's tile at work
    int nexus = 0; ///< beyond its land
    int heir = 0;  ///< each level of a dormant tile
    int waste = 0; ///< a unit spent on an unowned tile, or lost in a trap

    int advance = 0; ///< a unit that goes the whole way from its base to the foe's
    int delay = 0;   ///< a unit that marches for as long
    int link = 0;    ///< a path into another, or to the main force, which needs no more orders
    int muster = 0;  ///< a unit that joins as many others
    int siege = 0;   ///< a unit sent at a home base
    int parry = 0;   ///< a unit that falls with one of a force on its way
    int fall = 0;    ///< a unit sent at a base that cannot hold

    int watch = 0;   ///< from how many hexes it sees a force come for its base
    int guard = 0;   ///< a unit that meets one of those
    int defence = 0; ///< the same, where the base would fall

    int yield = 0;   ///< a unit that a tile will spawn
    int horizon = 0; ///< how long a tile at the front will work
    int depth = 0;   ///< how much longer for each round's march from there
    int age = 0;     ///< the share that a hundred rounds add to both, as a long game will go on for long
    int growth = 0;  ///< the share of a further level's yield that counts
    int routing = 0; ///< the cost of the path that a spawning tile will need
    int exposed = 0; ///< the share of its worth that a tile keeps in an enemy's way
    int change = 0;  ///< the cost of giving up a path
};

/// bench/fit_weights plays these against themselves, and rewrites the numbers. Left to itself, self-play learns to wait
/// and to settle, which wins a little more and makes every game longer, so those numbers are held.
inline constexpr Weights fittedWeights{
    .order = 34,
    .patience = 2976,
    .stream = 12,
    .land = 2000, // held
    .raid = 10908,
    .nexus = 15338,
    .heir = 830,
    .waste = 111,
    .advance = 1800, // held
    .delay = 600,    // held
    .link = 67,
    .muster = 51,
    .siege = 29,
    .parry = 652,
    .fall = 370,
    .watch = 3,
    .guard = 96,
    .defence = 2393,
    .yield = 613,
    .horizon = 1067,
    .depth = 389,
    .age = 44,
    .growth = 28,
    .routing = 108,
    .exposed = 42,
    .change = 126,

};

} // namespace hexwright::territory
