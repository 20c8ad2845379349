#pragma once

#include "referee/referee.h"

namespace hexwright {

/// A built-in bot's turn in a match. It holds copies of all that it reads, so it can think on another thread.
class ClockedBotTurn {
public:
    /// For the referee's mover.
    ClockedBotTurn(const Referee& referee, std::string bot);

    /// Hurries to an answer once `mustStop` says so. A skill also does before its clock is in danger.
    [[nodiscard]] Action think(std::function<bool()> mustStop) const;

private:
    std::shared_ptr<const RuleSet> m_rules;
    std::shared_ptr<const Match> m_match;
    std::string m_bot;
    std::uint64_t m_gameSeed;
    Clocks::Duration m_prudentTurn;
};

} // namespace hexwright
