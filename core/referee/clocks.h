#pragma once

#include "sim/time_control.h"

#include <chrono>

namespace hexwright {

/// The two players' time in one game: a bank each, a cap on each turn, and no increment. It is told the time.
/// A clock may be started and stopped many times in a turn, and both may run at once.
class Clocks {
public:
    using Time = std::chrono::steady_clock::time_point;
    using Duration = Time::duration;

    explicit Clocks(TimeControl control = {});

    /// Stops both clocks, and gives each the whole cap again.
    void newTurn(Time now);
    /// Unless it runs.
    void start(int player, Time now);
    void stop(int player, Time now);
    [[nodiscard]] bool runs(int player) const { return m_sides.at(player).since.has_value(); }

    /// When the turn is lost, if the clock runs.
    [[nodiscard]] Time deadline(int player) const;
    [[nodiscard]] Duration bankLeft(int player, Time now) const { return bankBeforeTurn(player) - spent(player, now); }
    [[nodiscard]] Duration bankBeforeTurn(int player) const { return m_sides.at(player).bank; }
    /// Of the cap, or of the bank if that holds less.
    [[nodiscard]] Duration turnLeft(int player, Time now) const { return allowed(player) - spent(player, now); }
    /// What the next action may take, so that a player who never takes more keeps time for a long game.
    [[nodiscard]] Duration prudentTime(int player, Time now) const;

private:
    struct Side {
        Duration bank{};  ///< as the turn began
        Duration spent{}; ///< in this turn, before `since`
        std::optional<Time> since;
    };

    [[nodiscard]] Duration allowed(int player) const { return std::min(m_cap, bankBeforeTurn(player)); }
    [[nodiscard]] Duration spent(int player, Time now) const;

    Duration m_cap;
    Duration m_fullBank;
    std::array<Side, 2> m_sides;
};

} // namespace hexwright
