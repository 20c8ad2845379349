#pragma once

#include "sim/offers.h"

// What the editor and the page share of a game in real time. See GameType::ticksASecond.

namespace hexwright {

inline bool isRealTime(const RuleSet& rules)
{
    return ticksASecondOf(rules.scenario()) > 0;
}

/// "2:13"
std::string gameTimeText(int seconds);
/// "Round 133", or in real time "2:13".
Message roundTitle(const ScenarioBody& scenario, int round);

/// Empty unless these are more persons than can play such a game at one screen.
Message whyNotAtOneScreen(const RuleSet& rules, std::span<const std::string> players);

/// What a person has asked for. It names units by Token::id, since they may walk on or fall before it is played.
struct LiveOrder {
    std::vector<int> units;
    std::optional<Cell> at;       ///< without one, they stop where they are
    std::optional<Action> button; ///< in place of those two
};

/// For a seat that is to act: as much of `orders` as can still be done, to be played in turn.
std::vector<Action> actionsOfOrders(const Presenter& presenter, const Match& match, int seat,
                                    std::span<const LiveOrder> orders);

/// The ids of the units that a seat to act can select together. Others, such as a building, are selected alone.
std::vector<int> troopsToSelect(const Presenter& presenter, const Match& match, int seat, const BoardView& board);

/// Empty if the rules would take it.
Message whyRulesRefuse(const RuleSet& rules, const Match& match, const Action& action);

enum class TickEnd { Played, Thinking, Over };

/// Plays on until seats are to act in a later tick. Persons give no more orders. After TickEnd::Thinking, which
/// `patience` is for as in Playback::isReadyWithin(), the next call goes on with the same tick.
TickEnd playTick(Playback& game, std::chrono::milliseconds patience);

} // namespace hexwright
