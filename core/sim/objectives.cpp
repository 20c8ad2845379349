#include "sim/objectives.h"

#include <algorithm>

namespace hexwright {

int Gauge::percent() const
{
    return most <= 0 ? 0 : static_cast<int>(100 * std::int64_t{std::clamp(value, 0, most)} / most);
}

Message Objective::heading() const
{
    switch (kind) {
    case Kind::Win: return Message::tr("Win");
    case Kind::Loss: return Message::tr("Lose");
    case Kind::Limit: return Message::tr("Time");
    case Kind::Count: break;
    }
    return Message::tr("Count");
}

Objective roundLimitOf(int round, int lastRound)
{
    const Gauge rounds{Message::tr("Round %1 of %2, then nobody wins").arg(round).arg(lastRound), round, lastRound};
    return {Objective::Kind::Limit, {}, {rounds}};
}

Gauge healthGauge(Message title, int hp, int fullHp, std::uint32_t seats)
{
    return {Message::tr("%1: %2 of %3 HP").arg(std::move(title)).arg(std::max(hp, 0)).arg(fullHp), hp, fullHp, seats};
}

} // namespace hexwright
