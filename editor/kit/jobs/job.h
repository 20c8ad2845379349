#pragma once

#include "base/progress.h"
#include "jobs/work.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>
#include <QtQml/qqmlregistration.h>

#include <deque>
#include <functional>
#include <optional>

namespace hexwright {

/// What is being thrown, as a sentence for the user. Call it in a catch block.
QString causeOfThrow();

/// Work on fewer cells than this is over before a user could miss a frame or two.
constexpr std::size_t cellsOfLongWork = 50'000;

/// Runs one piece of long work at a time on another thread. JobBar.qml and JobDialog.qml show it.
///
///     m_job.start(tr("Counting…"), count, std::tuple(scenario), [this](int result) { show(result); });
class Job : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Whoever has the work owns the job")
    Q_PROPERTY(bool running READ running NOTIFY changed)
    Q_PROPERTY(bool lasting READ lasting NOTIFY changed)
    Q_PROPERTY(bool canCancel READ canCancel NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(double fraction READ fraction NOTIFY changed)
    Q_PROPERTY(QString timeLeft READ timeLeft NOTIFY changed)

public:
    /// Takes the cause, as a sentence for the user.
    using Failed = std::function<void(const QString&)>;

    Job();
    /// Cancels, and waits for the work to notice.
    ~Job() override;

    /// `work(inputs..., const Progress&)` runs on another thread, and owns all that it reads: see Work. Then, on this
    /// thread, `done` gets its result or `failed` what it threw. Neither is called after cancel() or another start().
    template <Stateless Function, Owned... Inputs, typename Done>
    void start(const QString& title, Function work, std::tuple<Inputs...> inputs, Done done, Failed failed = nullptr)
    {
        using Result = std::invoke_result_t<Function, const Inputs&..., const Progress&>;
        launch(
            title,
            [owner = Work<Result(const Progress&)>(work, std::move(inputs)),
             done = std::move(done)](const Progress& progress) -> Next {
                Result result = owner(progress);
                return [done, result = std::move(result)]() mutable { done(std::move(result)); };
            },
            std::move(failed));
    }

    /// As start(), but work on few `cells` is done within the call.
    template <Stateless Function, Owned... Inputs, typename Done>
    void startIfLong(std::size_t cells, const QString& title, Function work, std::tuple<Inputs...> inputs, Done done,
                     const Failed& failed)
    {
        if (cells >= cellsOfLongWork) {
            start(title, work, std::move(inputs), std::move(done), failed);
            return;
        }
        std::optional<std::invoke_result_t<Function, const Inputs&..., const Progress&>> result;
        try {
            result = std::apply([&](const Inputs&... own) { return work(own..., Progress()); }, inputs);
        } catch (...) {
            failed(causeOfThrow());
            return;
        }
        done(std::move(*result));
    }

    /// Calls `next` now or, in turn, once no work is running. cancel() forgets it.
    void whenIdle(std::function<void()> next);
    /// Takes effect at once, unless the work has committed itself. The thread ends at its next look at the Progress.
    Q_INVOKABLE void cancel();
    /// Asks the work to end early. If it still returns a result, `done` gets it.
    Q_INVOKABLE void stop();
    /// Blocks until the job is idle or, between two pieces of work, has done `enough`. For tests and screenshots.
    void wait(const std::function<bool()>& enough = nullptr);

    /// The same for every job that there is. For tests.
    static void waitForAll();
    /// From now on all work gives way to the window. Tests do without, since it also gives way to other programs, and
    /// so to other tests.
    static void letWindowGoFirst();

    [[nodiscard]] bool running() const { return m_ticker.isActive(); }
    /// It has run for long enough to be worth showing.
    [[nodiscard]] bool lasting() const;
    [[nodiscard]] bool canCancel() const { return running() && !m_progress.committed() && !m_progress.cancelled(); }
    [[nodiscard]] const QString& title() const { return m_title; }
    [[nodiscard]] double fraction() const { return m_progress.fraction(); }
    /// Empty until it is known.
    [[nodiscard]] QString timeLeft() const;

signals:
    void changed();

private:
    using Next = std::function<void()>;

    void launch(const QString& title, std::function<Next(const Progress&)> work, Failed failed);
    void finish(const Next& outcome);

    QString m_title;
    Progress m_progress;
    int m_edition = 0;
    int m_ticks = 0;
    QTimer m_ticker;
    std::deque<Next> m_waiting;
    QThreadPool m_threads; ///< last, since its end waits for the work
};

} // namespace hexwright
