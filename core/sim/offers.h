#pragma once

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

/// As Presenter::offers().
std::vector<OfferedAction> offersOf(const Presenter& presenter, const Match& match, int seat,
                                    std::optional<Cell> chosen);

ActionInfo infoOf(const OfferedWalk& walk);
/// Both ends included.
std::vector<Cell> routeOf(const OfferedWalk& walk);

/// "1 AP · 4 Rad"
Message costOf(const ActionInfo& info);
/// A few characters for its hex, which has room for one cost.
Message labelOf(const ActionInfo& info);

struct PlayedRow {
    std::size_t actions = 0;
    bool showedHidden = false; ///< a die, a card or another's secret choice
    Message refusal;           ///< if none was played
};

/// Plays one person's actions for as long as each is legal, and none has shown what they could not know.
PlayedRow playInARow(Playback& game, std::span<const Action> actions);

} // namespace hexwright
