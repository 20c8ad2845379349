#include "cli/lab/long_run.h"

#include "balance/wording.h"
#include "qtbase/text.h"

#include <condition_variable>
#include <csignal>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace hexwright::cli {
namespace {

using namespace std::chrono_literals;

std::atomic<const Progress*> interruptible = nullptr;

void interrupt(int signal)
{
    std::signal(signal, SIG_DFL);
    if (const Progress* progress = interruptible)
        std::ignore = progress->cancel();
}

void handleStopSignals(void (*handler)(int))
{
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, handler);
}

/// A terminal has one line that changes. A log gets a line now and then.
void showProgress(const std::stop_token& stop, const Progress& progress)
{
    const bool terminal = isatty(2) != 0;
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any never;
    qsizetype shown = 0;
    for (auto pause = 1000ms; !never.wait_for(lock, stop, pause, [&] { return stop.stop_requested(); });) {
        pause = terminal ? 250ms : std::min(pause * 2, 60'000ms);
        const std::optional<double> seconds = progress.secondsLeft();
        if (!seconds)
            continue;
        const QString line = translated(Message::tr("%1 done, %2; Ctrl+C keeps what is finished")
                                            .arg(balance::percentText(progress.fraction(), 0))
                                            .arg(balance::timeLeftText(*seconds)));
        std::cerr << (terminal ? '\r' + line.leftJustified(shown) : line + '\n').toStdString();
        shown = std::max(shown, line.size());
    }
    if (terminal && shown > 0)
        std::cerr << '\r' + std::string(shown + 2, ' ') + '\r';
}

} // namespace

LongRun::LongRun() : m_ticker(showProgress, m_progress)
{
    interruptible = &m_progress;
    handleStopSignals(interrupt);
}

LongRun::~LongRun()
{
    handleStopSignals(SIG_DFL);
    interruptible = nullptr;
}

} // namespace hexwright::cli
