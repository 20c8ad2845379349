#pragma once

#include "rules/arena/state.h"

namespace hexwright::arena {

/// A cheap guess at what some effects would do, without playing them. It leaves out whatever they would set off.
struct Forecast {
    Worth worth = 0;     ///< to the unit's side
    Hex landing = noHex; ///< where the unit would then stand
};

/// `scope.self` is the unit.
Forecast forecastOf(const State& state, const Unit& unit, std::span<const EffectRule> effects, const Scope& scope);

/// Less to the rich, and little where no spawner takes it.
Worth worthOfRadTo(const State& state, int seat, int rad);

/// Of all its statuses, for a round.
Worth worthOfStatuses(const State& state, BearerId bearer);

} // namespace hexwright::arena
