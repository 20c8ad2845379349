#include "cli/stop_signal.h"

#include <QCoreApplication>

#include <condition_variable>
#include <csignal>

namespace hexwright::cli {
namespace {

std::atomic<bool> stopWasSignalled = false;

void watchForStop(const std::stop_token& over)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any never;
    const auto isOverWithin = [&](std::chrono::milliseconds time) {
        return never.wait_for(lock, over, time, [&] { return over.stop_requested(); });
    };
    while (!stopWasSignalled) { // a handler may do no more than set it
        if (isOverWithin(std::chrono::milliseconds(50)))
            return;
    }
    QMetaObject::invokeMethod(QCoreApplication::instance(), [] { QCoreApplication::exit(); }, Qt::QueuedConnection);
    if (!isOverWithin(std::chrono::seconds(3)))
        std::_Exit(0);
}

} // namespace

StopSignal::StopSignal() : m_watcher(watchForStop)
{
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { stopWasSignalled = true; });
}

} // namespace hexwright::cli
