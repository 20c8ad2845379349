#pragma once

#include "base/random.h"
#include "sim/action.h"
#include "sim/event.h"
#include "view/board_view.h"

#include <memory>

namespace hexwright {

enum class Result : std::uint8_t { Open, Win, Loss, Draw, Limit };

constexpr auto namesOf(Result /*tag*/)
{
    return std::to_array<std::string_view>({"open", "win", "loss", "draw", "limit"});
}

struct Outcome {
    Result result = Result::Open;
    std::uint32_t winners = 0; ///< bit n for seat n
    int rounds = 0;

    [[nodiscard]] bool over() const { return result != Result::Open; }
    [[nodiscard]] bool wonBy(int seat) const { return ((winners >> seat) & 1U) != 0; }
    [[nodiscard]] std::vector<int> winningSeats() const;
    /// "Seat 1 wins in round 12"
    [[nodiscard]] Message describe() const;
    bool operator==(const Outcome&) const = default;
};

/// The last event of every game, and what it holds.
Event endEvent(const Outcome& outcome);
Outcome outcomeOf(const Event& end);

/// Where a game stands, and who acts next.
struct Moment {
    int round = 0;          ///< 0 before the first
    int phase = 0;          ///< see RuleSet::phaseTitle()
    int seat = 0;           ///< who must choose an action; 0 while the rules go on by themselves
    bool roundOver = false; ///< the next advance() begins a round, or the game is over
};

/// What a unit that the rules move would do if its turn came now.
struct Intent {
    Message text;           ///< with the rule that says so
    std::vector<Cell> path; ///< the hexes that it would step on
    std::optional<Cell> target;
};

/// A seat's row in a list, round a bar of SeatView::hp.
struct Standing {
    Message title;   ///< "Warden"
    Message figures; ///< "12/20 HP · 4 Rad"
};

/// What a person is told while the game waits for them.
struct TurnWords {
    Message prompt;
    Message points; ///< what is left to spend
};

/// Short phrases that make one line.
using Facts = std::vector<Message>;

/// One game in progress. Playback, bots, batches and the command line know a game only through this.
/// A sink may be null. A match must not outlive its RuleSet.
class Match {
public:
    static constexpr int fullProspects = 1 << 16;

    virtual ~Match() = default;

    [[nodiscard]] virtual std::unique_ptr<Match> clone() const = 0;
    /// Becomes a copy of a match of the same rule set, reusing its own memory.
    virtual void copyFrom(const Match& other) = 0;
    /// Draws afresh all that no player can see: the order of decks, and the dice.
    virtual void redrawHidden(std::uint64_t seed) = 0;

    [[nodiscard]] virtual Moment moment() const = 0;
    [[nodiscard]] virtual Outcome outcome() const = 0;

    /// The rules' next step, when no seat is to act.
    virtual void advance(EventSink* sink) = 0;
    /// Replaces `actions` with what the seat to act may do. There is always something.
    virtual void legalActions(std::vector<Action>& actions) const = 0;
    /// Plays any action, or changes nothing, records why as a Refused event and returns false.
    virtual bool apply(const Action& action, EventSink* sink) = 0;

    [[nodiscard]] virtual ActionInfo info(const Action& action) const = 0;
    /// As legalActions(), for a person who has chosen what stands on a hex, or nothing yet. Rules with many actions
    /// need list only one for each of the other hexes that can be chosen.
    virtual void offersFor(std::optional<Cell> /*chosen*/, std::vector<Action>& actions) const
    {
        legalActions(actions);
    }
    /// A legal action from `by` at `at`, of a kind that has too many to list them all.
    [[nodiscard]] virtual std::optional<Action> unlistedAction(Cell /*by*/, Cell /*at*/) const { return std::nullopt; }
    /// The hexes that a legal action would lead through, both ends included, if that is worth showing.
    [[nodiscard]] virtual std::vector<Cell> routeOf(const Action& /*action*/) const { return {}; }
    [[nodiscard]] virtual TurnWords turnWords(std::optional<Cell> chosen) const;
    /// What is played for a person who lets the time run out on an Offer::TimedMenu that lists `offered`.
    [[nodiscard]] virtual std::optional<Action> timeoutOf(const Action& /*offered*/) const { return std::nullopt; }
    /// Why the seat to act has no action from `by` at `at`.
    [[nodiscard]] virtual Message whyNothingAt(Cell by, Cell at) const = 0;
    [[nodiscard]] virtual std::optional<Intent> intentAt(Cell /*cell*/) const { return std::nullopt; }

    /// A legal action for a search's playouts: quick to find, and as sensible as that allows.
    [[nodiscard]] virtual Action playoutAction(Random& random) const;
    /// Any legal action, each with the same chance.
    [[nodiscard]] virtual Action randomAction(Random& random) const;
    /// Plays to the end just as randomAction() would with these dice, for seats 1 and 2, and with the
    /// same events. False, with nothing done, from rules that have no quicker way than stepping. A batch sees no rounds
    /// in it, so rules with attacks or prospects() must not offer it.
    virtual bool playOutRandomly(std::span<Random, 2> /*dice*/, EventSink* /*sink*/) { return false; }
    /// An action that is never offered and loses at once, from rules that have one.
    [[nodiscard]] virtual std::optional<Action> resignation() const { return std::nullopt; }
    /// A guess at how well a seat is doing, from 0 to fullProspects, by which a search can stop before the end.
    [[nodiscard]] virtual std::optional<int> prospects(int /*seat*/) const { return std::nullopt; }

    [[nodiscard]] virtual BoardView view() const = 0;
    /// One for each of BoardView::seats.
    [[nodiscard]] virtual std::vector<Standing> standings() const;
    /// Lines about a hex, from rules that have more to tell than its tokens do. They replace those of the tokens.
    [[nodiscard]] virtual std::vector<Facts> factsAt(Cell /*cell*/) const { return {}; }
    /// Covers the whole state, hidden parts too.
    [[nodiscard]] virtual std::uint64_t hash() const = 0;
};

} // namespace hexwright
