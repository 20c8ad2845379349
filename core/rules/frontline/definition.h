#pragma once

#include "rules/frontline/army.h"
#include "rules/frontline/ground.h"
#include "rules/frontline/options.h"
#include "sim/rule_set.h"

namespace hexwright::frontline {

/// A troop that stands on the board when the game begins.
struct Posted {
    int troop = 0; ///< its place in Army::troops
    int seat = 0;
    int square = 0;
    int piece = 0; ///< its place in the scenario's pieces
};

/// A scenario with every name resolved, for turns and for real time alike.
struct Definition {
    /// Throws an Error for what cannot be played.
    explicit Definition(Scenario source);

    /// By sideOf(). Throws an Error for a nation that a start does not offer.
    [[nodiscard]] std::array<Force, 2> forcesFor(std::span<const SeatPick> picks) const;

    /// With full health, and no id yet.
    [[nodiscard]] Token tokenOf(const Troop& troop, int seat, int square) const;
    [[nodiscard]] Token headquartersToken(const Force& force, int seat) const;
    /// The ground with its ore held by these seats, and the two seats' rows, but no tokens.
    [[nodiscard]] BoardView viewWith(const std::array<Force, 2>& forces, std::span<const int> oreOwners) const;

    Scenario scenario;
    Settings settings;
    Army army;
    Ground ground;
    std::vector<Posted> posted;
    std::array<SeatInfo, 2> seats{{{1, 1}, {2, 2}}};
    std::array<Picture, 2> headquartersPictures;
};

} // namespace hexwright::frontline
