#include "sim/match.h"

#include "model/limits.h"
#include "sim/real_time.h"

namespace hexwright {

std::vector<int> Outcome::winningSeats() const
{
    std::vector<int> seats;
    for (int seat = 1; seat <= limits::seats; ++seat) {
        if (wonBy(seat))
            seats.push_back(seat);
    }
    return seats;
}

Message Outcome::describe(bool inRealTime) const
{
    const auto dated = [&](Message byRound, Message byClock) {
        return inRealTime ? std::move(byClock).arg(gameTimeText(rounds)) : std::move(byRound).arg(rounds);
    };
    switch (result) {
    case Result::Open:
        return dated(Message::tr("The game is still open after round %1"), Message::tr("The game is still open at %1"));
    case Result::Loss:
        return dated(Message::tr("The wild side wins in round %1"), Message::tr("The wild side wins at %1"));
    case Result::Draw: return dated(Message::tr("A draw in round %1"), Message::tr("A draw at %1"));
    case Result::Limit:
        return dated(Message::tr("No winner at the limit, round %1"), Message::tr("No winner at the limit, %1"));
    case Result::Win: break;
    }
    std::string seats;
    for (const int seat : winningSeats())
        seats.append(seats.empty() ? "" : ", ").append(std::to_string(seat));
    if (std::has_single_bit(winners))
        return dated(Message::tr("Seat %1 wins in round %2").arg(seats), Message::tr("Seat %1 wins at %2").arg(seats));
    return dated(Message::tr("Seats %1 win in round %2").arg(seats), Message::tr("Seats %1 win at %2").arg(seats));
}

Event endEvent(const Outcome& outcome)
{
    return {.type = CommonEvent::End,
            .reason = static_cast<std::uint8_t>(outcome.result),
            .amount = outcome.rounds,
            .detail = static_cast<int>(outcome.winners)};
}

Outcome outcomeOf(const Event& end)
{
    return {static_cast<Result>(end.reason), static_cast<std::uint32_t>(end.detail), end.amount};
}

std::unique_ptr<Match> Match::seenBy(int seat) const
{
    std::unique_ptr<Match> seen = clone();
    seen->redrawHidden(seat, seedOfSeen);
    return seen;
}

} // namespace hexwright
