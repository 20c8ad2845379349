#pragma once

#include "referee/clocks.h"
#include "referee/series.h"
#include "sim/playback.h"

namespace hexwright {

/// Keeps the clocks and the score of a match, and says how each game ends. It never waits: whoever runs the match
/// fetches the actions, and tells it the time.
class Referee {
public:
    using Time = Clocks::Time;

    Referee(MatchSeries series, std::uint64_t seed) : m_series(std::move(series)), m_seed(seed) {}

    [[nodiscard]] const MatchSeries& series() const { return m_series; }
    [[nodiscard]] const Clocks& clocks() const { return m_clocks; }

    /// `players` are personPlayer or a bot's name, by player. The referee asks none of them.
    [[nodiscard]] Playback nextGame(const std::array<std::string, 2>& players) const;
    /// Takes a nextGame(), which must live while it is playing(). A board may be decided before the first move.
    void begin(Playback& game, Time now);
    [[nodiscard]] bool playing() const { return m_game != nullptr; }

    // Only while playing(). An answer that is late or illegal loses, and the game shows that as a resignation.

    [[nodiscard]] const Playback& game() const { return *m_game; }
    [[nodiscard]] int mover() const { return MatchSeries::playerAt(m_game->nextSeat(), m_series.gamesPlayed()); }
    [[nodiscard]] Action resignation() const { return *m_game->rules().resignationOf(m_game->nextSeat()); }
    void play(const Action& action, Time now);
    /// In the rules' notation.
    void play(std::string_view answer, Time now);
    /// Ends the game if the mover's time has run out, and returns whether it has.
    bool callTime(Time now);
    /// The mover loses.
    void forfeit(GameEnd ending, Message cause, Time now);
    /// Ends the match too.
    void declareVoid(Message cause, Time now);

private:
    void startTurn(Time now);
    void finish(GameEnd ending, Message cause, Time now);

    MatchSeries m_series;
    std::uint64_t m_seed;
    Clocks m_clocks;
    Playback* m_game = nullptr;
    int m_moves = 0;
};

} // namespace hexwright
