#pragma once

#include <QTimer>

#include <chrono>
#include <functional>

namespace hexwright {

/// Counts whole seconds down to 0.
class Countdown : public QObject {
    Q_OBJECT

public:
    using Time = std::chrono::steady_clock::time_point;

    Countdown();

    void setClock(std::function<Time()> now) { m_now = std::move(now); }
    /// A count that is under way goes on as it is.
    void start(int seconds);
    void stop();
    /// 0 unless it counts.
    [[nodiscard]] int secondsLeft() const { return m_secondsLeft; }

signals:
    void changed();
    void ranOut();

private:
    void readClock();

    std::function<Time()> m_now = std::chrono::steady_clock::now;
    QTimer m_ticker;
    Time m_deadline;
    int m_secondsLeft = 0;
};

} // namespace hexwright
