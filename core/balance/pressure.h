#pragma once

#include "balance/result.h"

namespace hexwright::balance {

/// How hard the wild side presses in one round.
struct RoundPressure {
    // Shares of all games.
    double going = 0; ///< those that come to this round
    double lost = 0;  ///< those that the players lose in it
    // Means of the games that come to it.
    double wildFigures = 0; ///< on the board once its waves have come
    double wildHealth = 0;  ///< of all those together, which is the pressure
    double healthLost = 0;  ///< by the players' units, to the wild side and the map
};

/// By round: the share of the games that come to it in which something happens then. Rounds without are left out.
using RoundShares = std::map<int, double>;

struct Pressure {
    std::int64_t games = 0;
    std::vector<RoundPressure> rounds;   ///< from round 1 to the last that any game came to
    std::map<int, RoundShares> triggers; ///< by place in the scenario's triggers, of those that fired
    std::map<int, RoundShares> breeders; ///< by place in its pieces: breeders, and spawn points that were given one
};

/// Without rounds for rules that have no waves, for games at TallyDetail::Outcomes, and for a result of 1.0.0.
Pressure pressureOf(const BatchResult& result);

/// What a designer is told of a round, in a sentence or two.
Message describeRound(const Pressure& pressure, int round);

/// The board as it typically stands in each round, once the waves have come and before the players act. They are
/// positions of real games of the batch: of the one whose pressure lies nearest the mean, and after its end of a
/// longer.
class TypicalBoards {
public:
    TypicalBoards() = default;
    /// Plays a dozen games or so again, which is for a job. Throws Cancelled if the Progress is cancelled.
    /// A result's scenario has no pictures: `withArt` is the one that it was played from, if the boards are to show
    /// them.
    TypicalBoards(const BatchResult& result, const Progress& progress, const Scenario* withArt = nullptr);

    [[nodiscard]] int lastRound() const { return static_cast<int>(m_rounds.size()); }
    /// Null for a round that no game came to.
    [[nodiscard]] const BoardView* boardIn(int round) const
    {
        return round >= 1 && round <= lastRound() ? &m_rounds[round - 1].board : nullptr;
    }
    /// The number in the batch of the game that boardIn() shows.
    [[nodiscard]] std::int64_t gameIn(int round) const { return m_rounds.at(round - 1).game; }

private:
    struct Position {
        std::int64_t game = 0;
        BoardView board;
    };

    std::vector<Position> m_rounds;
};

} // namespace hexwright::balance
