#pragma once

#include "base/progress.h"
#include "referee/agent_process.h"
#include "referee/clocked_bot.h"
#include "serial/game_json.h"

namespace hexwright {

struct ContestGame {
    Replay replay;
    std::array<QString, 2> errorOutput; ///< the end of each agent's standard error
};

/// A match between two agents, by the real clock. An agent is a bot's name, or else a command.
///
/// Commands that are both to act are asked at the same moment, and a bot only once no command is to act. So when a
/// command is asked tells it nothing of the other's choice.
class Contest {
public:
    /// Without a `secretSeed`, it is `seed` between two bots, and one that nobody can guess where a command plays.
    /// Throws an Error for an agent that is blank, a person, or a bot that cannot play every board.
    Contest(MatchSeries series, std::array<std::string, 2> agents, std::uint64_t seed,
            std::optional<std::uint64_t> secretSeed);

    [[nodiscard]] const MatchSeries& series() const { return m_referee.series(); }
    [[nodiscard]] std::uint64_t secretSeed() const { return m_secretSeed; }
    /// Plays the next game. Commands run for that game alone, so nothing that they write can reach another.
    /// Cancelling voids the match.
    ContestGame playGame(const Progress& progress);

private:
    /// By player, and empty for a bot.
    using Processes = std::array<std::optional<AgentProcess>, 2>;

    /// False if none is to act.
    bool askCommands(Processes& processes);
    void hearCommands(Processes& processes, const Progress& progress);
    void loseCommand(int player, const AgentProcess& process);
    void askBot(int player, const ClockedBot& bot, const Progress& progress);

    std::array<std::string, 2> m_agents;
    std::array<bool, 2> m_isBot;
    std::uint64_t m_secretSeed;
    Referee m_referee;
    std::array<bool, 2> m_hasAnswered{}; ///< in this match; from then on an agent answers for its own failures
};

} // namespace hexwright
