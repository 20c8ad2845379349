#pragma once

#include "referee/referee.h"

namespace hexwright {

/// A built-in bot for one game of a match. It keeps its plans from action to action, and has the dice that it would
/// have in any game of that seed.
class ClockedBot {
    struct Mind;

public:
    /// One choice. It owns all that it reads, so it can be made on another thread, though only one at a time.
    class Question {
    public:
        /// Hurries to an answer once `mustStop` says so. A skill also does before its clock is in danger.
        [[nodiscard]] Action answer(const std::function<bool()>& mustStop) const;

    private:
        friend ClockedBot;

        std::shared_ptr<Mind> m_mind;
        std::shared_ptr<const Match> m_match;
        Clocks::Time m_hurryFrom;
    };

    /// For the game that the referee is playing. Throws as makeBot() does.
    ClockedBot(const Referee& referee, int player, const std::string& bot);

    /// While the referee awaits its player. `now` is by the referee's clock.
    [[nodiscard]] Question question(const Referee& referee, Clocks::Time now) const;

private:
    std::shared_ptr<Mind> m_mind;
    int m_player;
    bool m_isSkill;
};

} // namespace hexwright
