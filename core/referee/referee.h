#pragma once

#include "referee/clocks.h"
#include "referee/series.h"
#include "sim/playback.h"

namespace hexwright {

/// Keeps the clocks and the score of a match, and says how each game ends. It never waits: whoever runs the match
/// asks the players, fetches their actions, and tells it the time. A turn is all that a seat does in one round and
/// phase.
class Referee {
public:
    using Time = Clocks::Time;

    /// More in one turn are illegal. An agent that answers ahead uses no time, and could else go on for ever.
    static constexpr int mostActionsATurn = 1000;

    /// A game that hasSecrets() is drawn from `secretSeed`, and any other from `seed`.
    Referee(MatchSeries series, std::uint64_t seed, std::uint64_t secretSeed)
        : m_series(std::move(series)), m_seed(seed), m_secretSeed(secretSeed)
    {
    }

    [[nodiscard]] const MatchSeries& series() const { return m_series; }
    [[nodiscard]] const Clocks& clocks() const { return m_clocks; }
    /// Of the next game, or the one that is being played. It tells nothing of `secretSeed`.
    [[nodiscard]] std::uint64_t openSeed() const;

    /// So that people can see the secret choices that have ended a round, before the next is set up.
    void lingerAfterRounds() { m_lingers = true; }

    /// `players` are personPlayer or a bot's name, by player. The referee asks none of them.
    [[nodiscard]] Playback nextGame(const std::array<std::string, 2>& players) const;
    /// Takes a nextGame(), which must live while it is playing(). A board may be decided before the first move.
    void begin(Playback& game, Time now);
    [[nodiscard]] bool playing() const { return m_game != nullptr; }

    // Only while playing(). An answer that is late or illegal loses, and the game shows that as a resignation.

    [[nodiscard]] const Playback& game() const { return *m_game; }
    [[nodiscard]] int seatOf(int player) const { return MatchSeries::seatOf(player, m_series.gamesPlayed()); }
    [[nodiscard]] bool awaits(int player) const { return m_game->match().moment().awaits(seatOf(player)); }
    /// Whom to ask next, for a caller that asks one at a time.
    [[nodiscard]] int mover() const { return MatchSeries::playerAt(m_game->nextSeat(), m_series.gamesPlayed()); }
    /// The last `most` of the actions that a player may know of. Secret ones come seat by seat once their turn is
    /// over, so that not even their order tells who was quicker.
    [[nodiscard]] std::vector<Action> historyFor(int player, std::size_t most) const;

    /// Starts the clock of a player whom it awaits. That player's next action stops it.
    void ask(int player, Time now) { m_clocks.start(player, now); }
    void play(int player, const Action& action, Time now);
    /// In the rules' notation. In real time, semicolons may join several actions of one turn.
    void play(int player, std::string_view answer, Time now);
    /// Ends the game if a clock has run out, and returns whether one has.
    bool callTime(Time now);
    /// A player whom it awaits loses.
    void forfeit(int player, GameEnd ending, Message cause, Time now);
    /// Ends the match too.
    void declareVoid(Message cause, Time now);
    /// To the next choice, or the end. play() does that too, unless it is lingering().
    void goOn(Time now);
    /// It has stopped at the end of a round, and awaits nobody until goOn().
    [[nodiscard]] bool lingering() const { return m_game->match().moment().seats == 0; }
    /// Takes the result once there is one, for a game that is played without the referee, and so without clocks.
    void noteEnd(Time now);

private:
    [[nodiscard]] const Scenario& scenario() const { return m_game->rules().scenario(); }
    void playOne(int player, std::string_view text, Time now);
    void finish(GameResult result, Time now);

    MatchSeries m_series;
    std::uint64_t m_seed;
    std::uint64_t m_secretSeed;
    bool m_lingers = false;
    Clocks m_clocks;
    Playback* m_game = nullptr;
    std::pair<int, int> m_turn;    ///< its round and phase
    std::vector<Action> m_earlier; ///< of the turns before it
    std::vector<Action> m_ofTurn;
};

} // namespace hexwright
