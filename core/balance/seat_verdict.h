#pragma once

#include "balance/fairness.h"
#include "validate/validate.h"

namespace hexwright::balance {

/// What games have shown of a scenario's seats. It takes the place of what the check seat.unfair guesses.
struct SeatVerdict {
    std::uint64_t fingerprint = 0; ///< of the scenario that was played
    Targets targets;               ///< that it was judged by
    std::optional<Finding> unfair; ///< nothing if no seat has a lead that matters

    [[nodiscard]] bool holdsFor(const Scenario& scenario, std::uint64_t itsFingerprint) const
    {
        return fingerprint == itsFingerprint && targets == scenario.targets;
    }
};

/// Of the result's own lineup, which is among those of `fairness`. A lead that the targets allow is not unfair.
/// Nothing while the games leave it open, or if they tell more about their players than about the seats.
std::optional<SeatVerdict> seatVerdictOf(const BatchResult& result, const Fairness& fairness, const Targets& targets);

/// The scenario's findings, with the verdict in place of the guesses. It is accepted if all of those were.
std::vector<Finding> withSeatVerdict(std::vector<Finding> findings, const Scenario& scenario,
                                     const SeatVerdict& verdict);

/// Has the map remember, in a property, that Even out found it fair as it now is.
void markAsFair(Scenario& map);
/// The findings of review(), without the guesses at unfair seats while that mark holds.
std::vector<Finding> reviewHeedingMark(const Scenario& scenario);

} // namespace hexwright::balance
