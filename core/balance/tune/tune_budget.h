#pragma once

#include "balance/tune/tune.h"

#include <thread>

namespace hexwright::balance {

/// Each may go on for longer than the one before, so that a search that runs out still has its best edit confirmed.
enum class TunePhase { Search, Confirm, Experts };

/// The time and the games that a request has left. Other threads use only progressOf().
class TuneBudget {
public:
    explicit TuneBudget(const TuneRequest& request);

    /// It is cancelled when the phase's time is up, or with the request's Progress.
    [[nodiscard]] const Progress& progressOf(TunePhase phase) const
    {
        return m_progresses[static_cast<std::size_t>(phase)];
    }
    [[nodiscard]] bool over(TunePhase phase) const;
    /// Counts the games as played. If they do not fit, the phase is over, but for games that were granted before.
    [[nodiscard]] bool grant(std::int64_t games, TunePhase phase);
    /// Of those granted, so many were not played.
    void refund(std::int64_t games) { m_games -= games; }
    /// Ends early by a multiple of the time so far, which went on work that cannot be interrupted and will come again.
    void leaveRoomForSetup();

    /// At the speed so far, the time limit would end even the shortest search that came after so many games. Only then
    /// may the clock cut a step short.
    [[nodiscard]] bool lacksTimeFor(std::int64_t games) const;
    /// So much has gone on how the scenario stands that its figures have to be taken as they are.
    [[nodiscard]] bool mustSettleDoubt();
    /// The clock has cut a step short.
    void noteHurry() { m_hurried = true; }
    [[nodiscard]] bool hurried() const { return m_hurried; }
    [[nodiscard]] std::int64_t games() const { return m_games; }

private:
    [[nodiscard]] double seconds() const;
    [[nodiscard]] double timeShare() const;
    [[nodiscard]] double gamesShare() const;
    void watch(const std::stop_token& stop) const;

    const TuneRequest& m_request;
    std::chrono::steady_clock::time_point m_begun = std::chrono::steady_clock::now();
    std::array<Progress, 3> m_progresses;
    std::array<bool, 3> m_outOfGames{};
    bool m_hurried = false;
    std::atomic<std::int64_t> m_games = 0;
    std::atomic<double> m_roomSeconds = 0;
    std::jthread m_watcher;
};

} // namespace hexwright::balance
