#pragma once

#include "sim/offers.h"
#include "sim/replay.h"
#include "sitting/terms.h"

namespace hexwright {

/// The game of a sitting. It always stands where a seat is to act, or at its end. Bots' actions are handed to it like
/// people's, so nothing in it takes long.
class SittingGame {
public:
    /// Actions that have been played, and must next be confirmed or withdrawn.
    struct Move {
        int seat = 0;
        int from = 0; ///< the position before
        PlayedRow row;
        bool secret = false;
    };

    /// Throws an Error for terms that do not fit the rules.
    SittingGame(const std::shared_ptr<const RuleSet>& rules, const SittingTerms& terms);

    [[nodiscard]] const RuleSet& rules() const { return m_playback.rules(); }
    /// With all that is hidden. Show only what Match::seenBy() leaves of it.
    [[nodiscard]] const Match& match() const { return m_playback.match(); }
    /// The number by which a unit is shown. Its own may tell in which order the lots have set the pieces up.
    [[nodiscard]] int shownIdOf(int unit) const;
    [[nodiscard]] int unitShownAs(int shown) const;
    /// A bot's name or personPlayer, by seat.
    [[nodiscard]] const std::map<int, std::string>& players() const { return m_players; }
    [[nodiscard]] bool isPerson(int seat) const;

    /// Rises with each change that the seat may know of, and so names one position for good.
    [[nodiscard]] int stepOf(int seat) const { return m_openSteps + m_secretSteps[seat]; }
    [[nodiscard]] bool awaits(int seat) const { return !ended() && match().moment().awaits(seat); }
    [[nodiscard]] bool ended() const;
    [[nodiscard]] Message status() const;
    /// Null unless the rules have given up.
    [[nodiscard]] const Halt* halt() const { return m_playback.halt(); }

    /// As playInARow(), and then the rules go on. If the first action is refused, there is nothing to withdraw.
    [[nodiscard]] Move tryOut(std::span<const Action> actions);
    void withdraw(const Move& move) { goBackTo(move.from); }
    void confirm(const Move& move, bool undoable);
    /// What the seat may be told of why the rules refuse an action.
    [[nodiscard]] Message whyRefused(const Action& action) const;

    [[nodiscard]] bool canUndo(int seat) const
    {
        return !ended() && !m_undoable.empty() && m_undoable.back().seat == seat;
    }
    void undo();
    /// How many there have been.
    [[nodiscard]] int undos() const { return m_undos; }
    void breakOff();

    /// How many entries of the log a seat or a watcher may read.
    [[nodiscard]] int linesFor(int seat) const { return static_cast<int>(m_lines.at(seat).size()); }
    [[nodiscard]] const LogEntry& lineFor(int seat, int index) const
    {
        return m_playback.log()[m_lines.at(seat)[index]];
    }

    [[nodiscard]] Replay replay() const;
    /// Spreads a number for each of the seat's moves over its recorded actions: a move's first action has it, and any
    /// other has 0.
    [[nodiscard]] std::vector<int> byRecordedAction(int seat, std::span<const int> byMove) const;
    [[nodiscard]] std::uint64_t gameHash() const { return m_playback.gameHash(); }

private:
    void runRules();
    /// False if the game waits for a choice.
    bool passForAPerson();
    void goBackTo(int position);
    void countStep(const Move& move);
    void followLog();

    std::map<int, std::string> m_players;
    Playback m_playback;
    std::map<int, int> m_shownIds; ///< of the units that were set up
    bool m_brokenOff = false;
    int m_undos = 0;
    int m_openSteps = 0;
    std::vector<int> m_secretSteps; ///< by seat
    std::vector<int> m_moveStarts;  ///< Move::from of all that stand
    std::vector<Move> m_undoable;   ///< all of one seat
    /// By seat, the places in the log of what it may read. A view then takes no longer in a long game.
    std::map<int, std::vector<int>> m_lines;
    int m_logFollowed = 0;
};

} // namespace hexwright
