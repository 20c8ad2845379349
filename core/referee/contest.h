#pragma once

#include "base/progress.h"
#include "referee/referee.h"
#include "serial/game_json.h"

#include <QString>

namespace hexwright {

class AgentProcess;

struct ContestGame {
    Replay replay;
    std::array<QString, 2> errorOutput; ///< the end of each agent's standard error
};

/// A match between two agents, by the real clock. An agent is a bot's name, or else a command.
class Contest {
public:
    /// Throws an Error for an agent that is blank, a person, or a bot of a strength that it cannot have.
    Contest(MatchSeries series, std::array<std::string, 2> agents, std::uint64_t seed);

    [[nodiscard]] const MatchSeries& series() const { return m_referee.series(); }
    /// Plays the next game. Commands run for that game alone, so nothing that they write can reach another.
    /// Cancelling voids the match.
    ContestGame playGame(const Progress& progress);

private:
    /// `process` is empty for a bot.
    void playTurn(std::optional<AgentProcess>& process, const Progress& progress);

    Referee m_referee;
    std::array<std::string, 2> m_agents;
    std::array<bool, 2> m_hasAnswered{}; ///< in this match; from then on an agent answers for its own failures
};

} // namespace hexwright
