#pragma once

#include "base/progress.h"

#include <thread>

namespace hexwright::cli {

/// While it lives, standard error shows how far the work is and the time left, and Ctrl+C or SIGTERM cancels its
/// Progress. Another, half a second later or more, ends the program.
class LongRun {
public:
    enum OnStop { KeepsFinished, KeepsNothing };

    explicit LongRun(OnStop onStop = KeepsFinished);
    ~LongRun();
    LongRun(const LongRun&) = delete;
    LongRun& operator=(const LongRun&) = delete;

    [[nodiscard]] const Progress& progress() const { return m_progress; }

private:
    Progress m_progress;
    std::jthread m_ticker;
};

} // namespace hexwright::cli
