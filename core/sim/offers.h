#pragma once

#include "sim/playback.h"

#include <set>

namespace hexwright {

struct OfferedAction {
    Action action;
    ActionInfo info;
    bool risky = false; ///< a step onto harmful ground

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

/// What a seat that is to act can do once it has chosen a hex, or before.
struct TurnChoice {
    TurnChoice() = default;
    /// `board` is the match's. `chosen` counts only if it can be chosen.
    TurnChoice(const Presenter& presenter, const Match& match, const BoardView& board, int toAct,
               std::optional<Cell> chosen);

    /// Those that a click there plays or lists.
    [[nodiscard]] std::vector<OfferedAction> offersAt(Cell cell) const;
    /// Null if none leads there.
    [[nodiscard]] const OfferedWalk* walkTo(Cell cell) const;
    /// "3 AP, 1 left". Only the cost, where the rules count no points.
    [[nodiscard]] Message costAndRest(const ActionInfo& info) const;
    [[nodiscard]] std::optional<Action> unlistedAt(const Presenter& presenter, const Match& match, Cell cell) const;
    /// For a hex on which a click does nothing. Empty if the rules cannot say, or nothing was to be expected there.
    [[nodiscard]] Message whyNothingAt(const Presenter& presenter, const Match& match, const BoardView& board,
                                       Cell cell) const;

    int seat = 0;
    std::optional<Cell> actor; ///< the hex whose unit acts
    std::set<Cell> choosable;  ///< none while the rules say whose unit acts
    std::vector<OfferedAction> offers;
    std::vector<OfferedWalk> walks; ///< of more than one action
    int ap = 0;                     ///< that the actor has, if the rules count them
};

ActionInfo infoOf(const Presenter& presenter, const Match& match, const OfferedWalk& walk);
/// The hexes that it stands on, from the first to the last.
std::vector<Cell> routeOf(const OfferedWalk& walk);

/// "1 AP · 4 Rad"
Message costOf(const ActionInfo& info);
/// A few characters for its hex, which has room for one cost.
Message labelOf(const ActionInfo& info);

/// Whether a turn is a choice that the others learn only once they have made theirs.
bool choosesInSecret(const RuleSet& rules);

struct PlayedRow {
    std::size_t actions = 0;
    bool showedHidden = false; ///< a die, a card or another's secret choice
    Message refusal;           ///< if none was played
};

/// Plays one person's actions for as long as each is legal, none has shown what they could not know, and nothing has
/// happened on a walk that they would want to answer. Playback::takeBack() takes them back as one.
PlayedRow playInARow(Playback& game, std::span<const Action> actions);

} // namespace hexwright
