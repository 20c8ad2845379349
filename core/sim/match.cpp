#include "sim/match.h"

#include "model/limits.h"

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

Message Outcome::describe() const
{
    switch (result) {
    case Result::Open: return Message::tr("The game is still open after round %1").arg(rounds);
    case Result::Loss: return Message::tr("The wild side wins in round %1").arg(rounds);
    case Result::Draw: return Message::tr("A draw in round %1").arg(rounds);
    case Result::Limit: return Message::tr("No winner at the limit, round %1").arg(rounds);
    case Result::Win: break;
    }
    std::string seats;
    for (const int seat : winningSeats())
        seats.append(seats.empty() ? "" : ", ").append(std::to_string(seat));
    Message text = std::has_single_bit(winners) ? Message::tr("Seat %1 wins in round %2")
                                                : Message::tr("Seats %1 win in round %2");
    return std::move(text).arg(seats).arg(rounds);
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
