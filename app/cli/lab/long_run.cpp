#include "cli/lab/long_run.h"

#include "balance/wording.h"
#include "qtbase/text.h"
#include "system/terminal.h"

#include <condition_variable>
#include <csignal>
#include <iostream>

namespace hexwright::cli {
namespace {

using namespace std::chrono_literals;

std::atomic<const Progress*> interruptible = nullptr;
std::atomic<std::chrono::steady_clock::time_point> interruptedAt;

/// Programs such as `timeout` send their signal twice at once, which is no second Ctrl+C.
void interrupt(int signal)
{
    std::signal(signal, interrupt); // Windows forgets a handler once it has run
    const auto now = std::chrono::steady_clock::now();
    if (std::chrono::steady_clock::time_point first;
        !interruptedAt.compare_exchange_strong(first, now) && now - first > 500ms) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }
    if (const Progress* progress = interruptible)
        std::ignore = progress->cancel();
}

void handleStopSignals(void (*handler)(int))
{
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, handler);
}

/// A terminal has one line that changes. A log gets a line now and then.
void showProgress(const std::stop_token& stop, const Progress& progress, LongRun::OnStop onStop)
{
    const bool terminal = standardErrorIsTerminal();
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any never;
    qsizetype shown = 0;
    for (auto pause = 1000ms; !never.wait_for(lock, stop, pause, [&] { return stop.stop_requested(); });) {
        pause = terminal ? 250ms : std::min(pause * 2, 60'000ms);
        const std::optional<double> seconds = progress.secondsLeft();
        if (!seconds)
            continue;
        Message pattern = onStop == LongRun::KeepsFinished ? Message::tr("%1 done, %2; Ctrl+C keeps what is finished")
                                                           : Message::tr("%1 done, %2");
        const QString line = translated(
            std::move(pattern).arg(balance::percentText(progress.fraction(), 0)).arg(balance::timeLeftText(*seconds)));
        std::cerr << (terminal ? '\r' + line.leftJustified(shown) : line + '\n').toStdString();
        shown = std::max(shown, line.size());
    }
    if (terminal && shown > 0)
        std::cerr << '\r' + std::string(shown + 2, ' ') + '\r';
}

} // namespace

LongRun::LongRun(OnStop onStop) : m_ticker(showProgress, m_progress, onStop)
{
    interruptible = &m_progress;
    handleStopSignals(interrupt);
}

LongRun::~LongRun()
{
    if (!m_progress.cancelled())
        handleStopSignals(SIG_DFL);
    interruptible = nullptr;
}

} // namespace hexwright::cli
