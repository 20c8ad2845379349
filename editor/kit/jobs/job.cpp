#include "jobs/job.h"

#include "balance/wording.h"
#include "qtbase/text.h"
#include "system/resources.h"

#include <QCoreApplication>

namespace hexwright {
namespace {

constexpr int millisecondsATick = 100;
constexpr int ticksUntilLasting = 4;
// More than one, so that new work need not wait for cancelled work to notice.
constexpr int threadsAJob = 3;

bool windowGoesFirst = false;

void giveWayToWindow()
{
    constexpr int steps = 12;
    thread_local bool given = false;
    if (!std::exchange(given, true))
        lowerThreadPriority(steps);
}

std::vector<Job*>& allJobs()
{
    static std::vector<Job*> jobs;
    return jobs;
}

} // namespace

QString causeOfThrow()
{
    try {
        throw;
    } catch (const Error& error) {
        return error.diagnostic().file.empty() ? sentence(error.message()) : translated(error.message());
    } catch (const std::bad_alloc&) {
        return Job::tr("There is not enough memory.");
    } catch (const std::exception& other) {
        return QString::fromUtf8(other.what());
    }
}

Job::Job()
{
    allJobs().push_back(this);
    m_threads.setMaxThreadCount(threadsAJob);
    m_ticker.setInterval(millisecondsATick);
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        ++m_ticks;
        emit changed();
    });
}

Job::~Job()
{
    std::erase(allJobs(), this);
    std::ignore = m_progress.cancel();
    m_threads.clear();
}

bool Job::lasting() const
{
    return running() && m_ticks >= ticksUntilLasting;
}

QString Job::timeLeft() const
{
    const std::optional<double> seconds = m_progress.secondsLeft();
    return seconds ? translated(balance::timeLeftText(*seconds)) : QString();
}

void Job::whenIdle(Next next)
{
    if (running())
        m_waiting.push_back(std::move(next));
    else
        next();
}

void Job::cancel()
{
    if (!running() || !(m_progress.cancel() || m_progress.cancelled()))
        return;
    m_waiting.clear();
    finish([] {});
}

void Job::stop()
{
    if (running() && m_progress.cancel())
        emit changed();
}

void Job::wait(const std::function<bool()>& enough)
{
    while (running() && !(enough && enough())) {
        m_threads.waitForDone();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
}

void Job::waitForAll()
{
    // One's end may start another.
    for (bool any = true; any;) {
        const auto busy = std::ranges::find_if(allJobs(), &Job::running);
        any = busy != allJobs().end();
        if (any)
            (*busy)->wait();
    }
}

void Job::letWindowGoFirst()
{
    windowGoesFirst = true;
}

void Job::launch(const QString& title, std::function<Next(const Progress&)> work, Failed failed)
{
    std::ignore = std::exchange(m_progress, {}).cancel();
    m_title = title;
    if (!running()) {
        m_ticks = 0;
        m_ticker.start();
    }
    m_threads.clear();
    m_threads.start(
        [this, edition = ++m_edition, progress = m_progress, work = std::move(work), failed = std::move(failed)] {
            if (windowGoesFirst)
                giveWayToWindow();
            Next outcome;
            try {
                outcome = work(progress);
            } catch (const Cancelled&) {
                outcome = [] {};
            } catch (...) {
                outcome = [failed, cause = causeOfThrow()] {
                    if (failed)
                        failed(cause);
                };
            }
            QMetaObject::invokeMethod(this, [this, edition, outcome = std::move(outcome)] {
                if (edition == m_edition)
                    finish(outcome);
            });
        });
    emit changed();
}

void Job::finish(const Next& outcome)
{
    ++m_edition;
    m_ticker.stop();
    emit changed();
    outcome();
    while (!running() && !m_waiting.empty()) {
        const Next next = std::move(m_waiting.front());
        m_waiting.pop_front();
        next();
    }
}

} // namespace hexwright
