#pragma once

#include <thread>

namespace hexwright::cli {

/// While it lives, Ctrl+C or SIGTERM ends the event loop. If it still lives three seconds later, as when the project is
/// locked, the program ends there and then. So it is for work that is on disk at every moment.
class StopSignal {
public:
    StopSignal();

private:
    std::jthread m_watcher;
};

} // namespace hexwright::cli
