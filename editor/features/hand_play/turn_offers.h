#pragma once

#include "canvas/board_controller.h"
#include "sim/playback.h"

namespace hexwright {

struct OfferedAction {
    Action action;
    ActionInfo info;

    [[nodiscard]] bool onBoard() const { return info.offer != Offer::Button && info.offer != Offer::EndTurn; }
    /// No button has to be pressed for it.
    [[nodiscard]] bool byClickAlone() const
    {
        return onBoard() && info.offer != Offer::ForChosen && info.offer != Offer::Aimed;
    }
};

/// As Presenter::offers(), for the next seat.
std::vector<OfferedAction> offersOf(const Playback& game, std::optional<Cell> chosen);

/// "1 AP · 4 Rad"
QString costText(const ActionInfo& info);

/// The hexes that the unit on `actor` can act on, each with its lowest cost. Without one, the units that can act.
std::vector<CellMark> offerMarks(std::span<const OfferedAction> offers, std::optional<Cell> actor);

/// Where it can be aimed.
std::vector<CellMark> aimMarks(const AbilityOffer& ability, const ActionInfo& info);

/// For offers that differ only in ActionInfo::secondClick.
std::vector<CellMark> furtherMarks(std::span<const OfferedAction> offers);

} // namespace hexwright
