#pragma once

#include "canvas/board_controller.h"
#include "sim/offers.h"

namespace hexwright {

/// The hexes that the unit on `actor` can act on, each with its lowest cost. Without one, the units that can act.
std::vector<CellMark> offerMarks(std::span<const OfferedAction> offers, std::span<const OfferedAction> walks,
                                 std::optional<Cell> actor);

/// Where it can be aimed.
std::vector<CellMark> aimMarks(const AbilityOffer& ability, const ActionInfo& info);

/// For offers that differ only in ActionInfo::secondClick.
std::vector<CellMark> furtherMarks(std::span<const OfferedAction> offers);

} // namespace hexwright
