#pragma once

#include "rules/arena/state.h"

namespace hexwright::arena {

// Rough measures of fighting power. A force's is its health times its damage a round, as in Lanchester's square law.

struct Force {
    std::int64_t health = 0;
    std::int64_t damage = 0; ///< a round, in quarters

    [[nodiscard]] std::int64_t power() const;
    Force& operator+=(const Force& other);
};

Force forceOf(const Unit& unit);
Force forceOfCard(const State& state, CardIndex card);

struct Sides {
    Force ours;
    Force theirs;
};

/// Of a seat's team and of the others: each seat's hero, and as many of its units as it can command.
Sides forcesOfSides(const State& state, int seat);

/// As SearchHints::prospects().
int prospectsOf(const State& state, int seat);

} // namespace hexwright::arena
