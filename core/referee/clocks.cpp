#include "referee/clocks.h"

namespace hexwright {

Clocks::Clocks(TimeControl control)
    : m_cap(std::chrono::seconds(control.turnSeconds)), m_fullBank(std::chrono::seconds(control.bankSeconds))
{
    m_sides.fill({.bank = m_fullBank});
}

void Clocks::newTurn(Time now)
{
    for (const int player : {0, 1})
        m_sides.at(player) = {.bank = bankLeft(player, now)};
}

void Clocks::start(int player, Time now)
{
    if (!runs(player))
        m_sides.at(player).since = now;
}

void Clocks::stop(int player, Time now)
{
    m_sides.at(player) = {.bank = bankBeforeTurn(player), .spent = spent(player, now)};
}

Clocks::Time Clocks::deadline(int player) const
{
    const Side& side = m_sides.at(player);
    return side.since ? *side.since + allowed(player) - side.spent : Time::max();
}

Clocks::Duration Clocks::prudentTime(int player, Time now) const
{
    // An eighth of a full bank, and an ever smaller share of one that empties.
    const Duration bank = bankLeft(player, now);
    const double left = std::chrono::duration<double>(bank) / m_fullBank;
    return std::min(turnLeft(player, now) / 2, std::chrono::duration_cast<Duration>(bank * left / 8));
}

Clocks::Duration Clocks::spent(int player, Time now) const
{
    const Side& side = m_sides.at(player);
    return std::min(allowed(player), side.spent + (now - side.since.value_or(now)));
}

} // namespace hexwright
