#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <memory>

namespace hexwright {

/// Ends work whose Progress was cancelled.
class Cancelled : public std::exception {};

/// The line between long work and whoever waits for it on another thread. Copies are the same line.
class Progress {
public:
    // For the work. Each throws Cancelled once cancel() has succeeded.

    void check() const
    {
        if (m_state->stage == Stage::Cancelled)
            throw Cancelled();
    }

    void report(std::int64_t done, std::int64_t total) const
    {
        check();
        m_state->fraction = static_cast<double>(done) / static_cast<double>(total);
    }

    /// Call it before a step that cannot be taken back, such as replacing a file. cancel() fails from then on.
    void commit() const
    {
        leaveWorkingFor(Stage::Committed);
        check();
    }

    // For whoever waits.

    [[nodiscard]] bool cancel() const { return leaveWorkingFor(Stage::Cancelled); }
    [[nodiscard]] bool committed() const { return m_state->stage == Stage::Committed; }
    /// From 0 to 1, or negative if the work has not said.
    [[nodiscard]] double fraction() const { return m_state->fraction; }

private:
    enum class Stage { Working, Cancelled, Committed };

    struct State {
        std::atomic<Stage> stage = Stage::Working;
        std::atomic<double> fraction = -1;
    };

    bool leaveWorkingFor(Stage next) const
    {
        Stage working = Stage::Working;
        return m_state->stage.compare_exchange_strong(working, next);
    }

    std::shared_ptr<State> m_state = std::make_shared<State>();
};

} // namespace hexwright
