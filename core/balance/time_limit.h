#pragma once

#include "base/progress.h"

#include <thread>

namespace hexwright::balance {

/// The moment by which several pieces of work are to be done, if there is one.
class Deadline {
public:
    Deadline() = default;
    explicit Deadline(double secondsFromNow) : m_seconds(secondsFromNow) {}

    /// The seconds for the next of so many pieces.
    [[nodiscard]] std::optional<double> shareOfRest(std::int64_t pieces = 1) const;

private:
    std::optional<double> m_seconds;
    std::chrono::steady_clock::time_point m_begun = std::chrono::steady_clock::now();
};

/// A Progress for games that must end in time, also in the middle of one.
class TimeLimit {
public:
    /// Without `seconds`, only `outer` cancels it.
    TimeLimit(Progress outer, std::optional<double> seconds);

    /// It is cancelled once the time is up, or with the outer one.
    [[nodiscard]] const Progress& progress() const { return m_inner; }
    [[nodiscard]] bool ranOut() const { return m_inner.cancelled() && !m_outer.cancelled(); }
    /// The outer Progress tells this or the share of the time, whichever is more.
    void noteShareDone(double share) { m_shareDone = share; }

private:
    void look() const;

    Progress m_outer;
    Progress m_inner;
    std::optional<double> m_seconds;
    std::chrono::steady_clock::time_point m_begun = std::chrono::steady_clock::now();
    std::atomic<double> m_shareDone = 0;
    std::jthread m_watcher;
};

} // namespace hexwright::balance
