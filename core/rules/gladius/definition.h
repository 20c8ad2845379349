#pragma once

#include "rules/gladius/ring.h"
#include "sim/rule_set.h"

namespace hexwright::gladius {

/// A scenario with every name resolved.
struct Definition {
    /// `source` has no finding that stops play. Throws an Error for what else cannot be played.
    explicit Definition(Scenario source);

    /// Its place in the scenario's cards. Throws an Error for a gladiator that the side's start does not offer.
    [[nodiscard]] int cardFor(int side, const SeatPick& pick) const;
    /// As each round begins.
    [[nodiscard]] Ring ringOf(Both<int> cards) const;

    Scenario scenario;
    Settings settings;
    Floor floor;
    std::map<int, Gladiator> gladiators; ///< those on offer, by their place in the cards
    Both<SeatInfo> seats;
    Both<Cell> starts;
};

} // namespace hexwright::gladius
