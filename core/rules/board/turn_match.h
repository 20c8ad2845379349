#pragma once

#include "rules/board/narration.h"
#include "sim/match.h"

namespace hexwright::board {

/// Two seats take turns, and each move is a round. A game adds only its board and its moves.
class TurnMatch : public Match {
public:
    void redrawHidden(int /*seat*/, std::uint64_t /*seed*/) final {}
    [[nodiscard]] Moment moment() const final { return {m_round, 0, m_begun ? 1U << m_mover : 0, !m_begun}; }
    [[nodiscard]] Outcome outcome() const final { return m_outcome; }
    void advance(EventSink* sink) final;
    bool apply(const Action& action, EventSink* sink) final;
    /// It leaves out the number of the round, so that a solver knows a position however it was reached.
    [[nodiscard]] std::uint64_t hash() const final;

    [[nodiscard]] const Layout& layout() const { return *m_layout; }
    /// The seat that acts next, also before its round has begun.
    [[nodiscard]] int mover() const { return m_mover; }
    /// Before the first round.
    void letBegin(int seat) { m_mover = seat; }
    /// Of an action of the mover.
    [[nodiscard]] virtual Refusal judge(const Action& action) const = 0;

protected:
    static constexpr int nobody = 0;

    explicit TurnMatch(const Layout& layout) : m_layout(&layout) {}

    /// One that judge() allows.
    virtual void play(const Action& action, EventSink* sink) = 0;
    /// The winning seat, or nobody for a draw. Nothing while the mover can play on.
    [[nodiscard]] virtual std::optional<int> decidedWinner() const = 0;
    virtual void hashBoard(Hasher& hasher) const = 0;

    [[nodiscard]] int movesMade() const { return m_round - (m_begun ? 1 : 0); }
    /// Ends the round that has begun, and as many more as make `moves`.
    void countMoves(int moves);
    void endIfDecided(EventSink* sink);
    /// The board as designed, with the seats but without the pieces.
    [[nodiscard]] BoardView viewWithoutPieces() const;

private:
    void end(int winner, EventSink* sink);

    const Layout* m_layout;
    int m_round = 0;
    int m_mover = 1;
    bool m_begun = false;
    Outcome m_outcome;
};

/// Gives a game's own class its copying, and its casting.
template <typename Game, typename Base = TurnMatch>
class CopyableMatch : public Base {
public:
    /// `match` must be one of this game.
    static const Game& of(const Match& match) { return static_cast<const Game&>(match); }

    [[nodiscard]] std::unique_ptr<Match> clone() const final
    {
        return std::make_unique<Game>(static_cast<const Game&>(*this));
    }
    void copyFrom(const Match& other) final { static_cast<Game&>(*this) = of(other); }

private:
    explicit CopyableMatch(const Layout& layout) : Base(layout) {}
    friend Game;
};

} // namespace hexwright::board
