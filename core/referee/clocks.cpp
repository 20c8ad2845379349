#include "referee/clocks.h"

namespace hexwright {

Clocks::Clocks(TimeControl control) : m_cap(std::chrono::seconds(control.turnSeconds))
{
    m_banks.fill(std::chrono::seconds(control.bankSeconds));
}

void Clocks::start(int player, Time now)
{
    stop(now);
    m_deadline = now + turnLeft(player, now);
    m_started = now;
    m_running = player;
}

void Clocks::stop(Time now)
{
    if (m_running)
        m_banks.at(*m_running) = bankLeft(*m_running, now);
    m_running.reset();
}

Clocks::Duration Clocks::bankLeft(int player, Time now) const
{
    return m_banks.at(player) - spentBy(player, now);
}

Clocks::Duration Clocks::turnLeft(int player, Time now) const
{
    return std::min(m_cap, m_banks.at(player)) - spentBy(player, now);
}

Clocks::Duration Clocks::spentBy(int player, Time now) const
{
    return m_running == player ? std::min(now, m_deadline) - m_started : Duration::zero();
}

} // namespace hexwright
