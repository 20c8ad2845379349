#include "hand_play/countdown.h"

namespace hexwright {

Countdown::Countdown()
{
    m_ticker.setInterval(std::chrono::milliseconds(100));
    connect(&m_ticker, &QTimer::timeout, this, &Countdown::readClock);
}

void Countdown::start(int seconds)
{
    if (m_ticker.isActive() || seconds == 0)
        return;
    m_deadline = m_now() + std::chrono::seconds(seconds);
    m_ticker.start();
    readClock();
}

void Countdown::stop()
{
    m_ticker.stop();
    m_secondsLeft = 0;
    emit changed();
}

void Countdown::readClock()
{
    const auto left = static_cast<int>(std::chrono::ceil<std::chrono::seconds>(m_deadline - m_now()).count());
    if (left <= 0) {
        stop();
        emit ranOut();
    } else if (std::exchange(m_secondsLeft, left) != left) {
        emit changed();
    }
}

} // namespace hexwright
