#pragma once

#include "base/random.h"
#include "sim/action.h"
#include "sim/event.h"
#include "view/board_view.h"

#include <bit>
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
    /// "Seat 1 wins in round 12", or "Seat 1 wins at 2:13"
    [[nodiscard]] Message describe(bool inRealTime = false) const;
    bool operator==(const Outcome&) const = default;
};

/// The last event of every game, and what it holds.
Event endEvent(const Outcome& outcome);
Outcome outcomeOf(const Event& end);

/// In place of a seat: one who only looks on.
constexpr int watcher = 0;

/// For Moment::seats. Seat 0 has no bit.
constexpr std::uint32_t seatBit(int seat)
{
    return (1U << seat) & ~1U;
}

/// Where a game stands, and who acts next.
struct Moment {
    int round = 0;              ///< 0 before the first
    int phase = 0;              ///< see Presenter::phaseTitle()
    std::uint32_t seats = 0;    ///< who must choose an action; none while the rules go on by themselves
    bool roundOver = false;     ///< the next advance() begins a round, or the game is over
    bool secretChoices = false; ///< a seat has made a choice that the others may not know yet

    [[nodiscard]] bool awaits(int seat) const { return ((seats >> seat) & 1U) != 0; }
    /// The lowest of `seats`, or 0.
    [[nodiscard]] int firstSeat() const { return seats == 0 ? 0 : std::countr_zero(seats); }
};

/// A hero or a named piece that still stands, or what it has become.
struct Survivor {
    int piece = 0; ///< its place in the scenario's pieces
    int card = 0;  ///< likewise, as it is now
    int health = 0;
    int fullHealth = 0;
};

/// The units of the wild side that stand on the board.
struct WildForce {
    int figures = 0;
    std::int64_t health = 0;
};

/// One game in progress. A sink may be null. A match must not outlive its RuleSet.
///
/// Where several seats are to act, they choose at the same time: apply() keeps each choice secret until the last is
/// made, and the order in which they come must make no difference.
///
/// advance() and apply() throw an Error where the rules give up on a game. The match is then of no further use.
class Match {
public:
    virtual ~Match() = default;

    [[nodiscard]] virtual std::unique_ptr<Match> clone() const = 0;
    /// Becomes a copy of a match of the same rule set, reusing its own memory.
    virtual void copyFrom(const Match& other) = 0;
    /// The seed with which seenBy() redraws. Nothing of the hidden parts may then be left, not even an idle order.
    static constexpr std::uint64_t seedOfSeen = 0;
    /// Forgets all that a seat or a watcher cannot see. Decks and dice are drawn afresh, and the other seats' secret
    /// choices are taken back, so that they are to choose again.
    virtual void redrawHidden(int seat, std::uint64_t seed) = 0;
    /// A copy that holds nothing that a seat or a watcher may not know, so all that is made from it can be shown to
    /// them.
    [[nodiscard]] std::unique_ptr<Match> seenBy(int seat) const;

    [[nodiscard]] virtual Moment moment() const = 0;
    [[nodiscard]] virtual Outcome outcome() const = 0;
    /// The state as plain data, for painters, checks and agents.
    [[nodiscard]] virtual BoardView view() const = 0;
    /// Of rules whose pieces have health.
    virtual void addSurvivors(std::vector<Survivor>& /*survivors*/) const {}
    [[nodiscard]] virtual WildForce wildForce() const { return {}; }
    /// Covers the whole state, hidden parts too.
    [[nodiscard]] virtual std::uint64_t hash() const = 0;
    /// Covers only dice, lots and decks, and so changes whenever one is rolled or drawn from.
    [[nodiscard]] virtual std::uint64_t chanceHash() const { return 0; }

    /// The rules' next step, when no seat is to act.
    virtual void advance(EventSink* sink) = 0;
    /// One advance() or several, for a caller who need not see each. It never goes past a choice or a round's end.
    virtual void playOn(EventSink* sink) { advance(sink); }
    /// Replaces `actions` with what a seat may do: nothing while it waits, and otherwise always something.
    void legalActions(int seat, std::vector<Action>& actions) const
    {
        actions.clear();
        if (moment().awaits(seat))
            addLegalActions(seat, actions);
    }
    /// Those of the first seat to act.
    void legalActions(std::vector<Action>& actions) const { legalActions(moment().firstSeat(), actions); }
    /// Plays any action, or changes nothing, records why as a Refused event and returns false.
    virtual bool apply(const Action& action, EventSink* sink) = 0;

private:
    /// Of a seat that is to act.
    virtual void addLegalActions(int seat, std::vector<Action>& actions) const = 0;
};

} // namespace hexwright
