#pragma once

#include "sitting/seat_sight.h"

namespace hexwright {

// Of web/protocol.d.ts. A `by` that cannot be chosen counts as none.

/// Offers.
std::string offersJson(const SeatSight& sight, std::optional<Cell> by);
/// LiveOffers, for a seat that is to act.
std::string liveOffersJson(const SeatSight& sight);
/// HexFacts.
std::string hexFactsJson(const SeatSight& sight, Cell at, std::optional<Cell> by);

} // namespace hexwright
