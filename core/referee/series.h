#pragma once

#include "sim/rule_set.h"

namespace hexwright {

// The players of a match are 0 and 1, whichever seats they have in a game.

constexpr int opponentOf(int player)
{
    return 1 - player;
}

using PlayerNames = std::array<Message, 2>;

enum class GameEnd : std::uint8_t { Played, Time, Illegal, Resigned, Quit, Void };

constexpr auto namesOf(GameEnd /*tag*/)
{
    return std::to_array<std::string_view>({"played", "time", "illegal", "resigned", "quit", "void"});
}

/// Both seats choose at once, and neither may know the other's choice until both have made it.
bool choosesAtOnce(const ScenarioBody& scenario);
/// Whoever knows a game's seed could work out a bot's secret choice, or the dice.
bool hasSecrets(const ScenarioBody& scenario);
/// The heroes that a player can keep from seat to seat, by their ids. Seat 1's default comes first.
std::vector<std::string> heroesOfBothSeats(const RuleSet& rules);

struct GameResult {
    enum class Unit : std::uint8_t { Moves, Rounds, Seconds };

    std::optional<int> winner;
    GameEnd ending = GameEnd::Played;
    Message cause; ///< of an illegal move, a quit or a void
    int moves = 0;
    int rounds = 0;
    Unit toldIn = Unit::Moves; ///< its length

    /// "Agent 1 wins on time"
    [[nodiscard]] Message describe(const PlayerNames& names) const;
};

/// The games of a match, and its score.
class MatchSeries {
public:
    static constexpr int mostGames = 3;
    using Boards = std::array<std::shared_ptr<const RuleSet>, mostGames>;

    /// A best of three, which stops at two wins. Throws an Error for rules that have no clocks.
    explicit MatchSeries(Boards boards);
    static MatchSeries bestOfThree(const std::shared_ptr<const RuleSet>& rules)
    {
        return MatchSeries({rules, rules, rules});
    }

    // Games count from 0.

    [[nodiscard]] static int openerOf(int game) { return game % 2; }
    /// Seat 1 opens. A swap trades the roles and not the seats, so clocks and scores stay with their players.
    [[nodiscard]] static int seatOf(int player, int game) { return player == openerOf(game) ? 1 : 2; }
    [[nodiscard]] static int playerAt(int seat, int game) { return seatOf(0, game) == seat ? 0 : 1; }
    [[nodiscard]] const std::shared_ptr<const RuleSet>& rulesOf(int game) const { return m_boards.at(game); }

    /// A player brings a hero, such as a nation, to each game in which both seats offer it. Of several, the first
    /// counts.
    void bring(int player, std::string hero) { m_brought.at(player).push_back(std::move(hero)); }
    /// One who has brought none plays the same as the other. Empty where the seats share none, for each seat's own.
    [[nodiscard]] std::string heroOf(int player, int game) const;

    void add(GameResult result) { m_results.push_back(std::move(result)); }
    [[nodiscard]] std::span<const GameResult> results() const { return m_results; }
    [[nodiscard]] int gamesPlayed() const { return static_cast<int>(m_results.size()); }
    [[nodiscard]] int winsOf(int player) const;

    [[nodiscard]] bool over() const;
    [[nodiscard]] bool isVoid() const { return !m_results.empty() && m_results.back().ending == GameEnd::Void; }
    /// Nothing until it is over, nor for a draw or a void.
    [[nodiscard]] std::optional<int> winner() const;
    /// Once it is over: "Agent 1 wins the match, 2 to 1"
    [[nodiscard]] Message describe(const PlayerNames& names) const;

private:
    Boards m_boards;
    std::array<std::vector<std::string>, 2> m_brought;
    std::vector<GameResult> m_results;
};

} // namespace hexwright
