#include "rules/board/narration.h"

#include "rules/board/turn_match.h"

namespace hexwright::board {

Event refusalEvent(const Action& action, Refusal refusal)
{
    Event event = eventOf(CommonEvent::Refused, action.seat, action.by, action.at);
    event.reason = static_cast<std::uint8_t>(refusal);
    event.onBoard = cellsNamedBy(action) > 0;
    return event;
}

Message BoardPresenter::narrate(const Event& event) const
{
    const int seat = event.subject.seat;
    const std::string at = cellText(event.at);
    if (event.type == EventType::Move)
        return Message::tr("Seat %1 moves from %2 to %3").arg(seat).arg(cellText(event.from)).arg(at);
    if (event.type == EventType::Resign)
        return Message::tr("Seat %1 is out of the game").arg(seat);
    switch (static_cast<Refusal>(event.reason)) {
    case Refusal::NotYourTurn: return Message::tr("It is not the turn of seat %1").arg(seat);
    case Refusal::NoCell: return Message::tr("There is no cell to play on at %1").arg(at);
    case Refusal::Occupied: return Message::tr("The cell at %1 is not free").arg(at);
    case Refusal::NoOwnPiece: return Message::tr("Seat %1 has no piece at %2").arg(seat).arg(cellText(event.from));
    default: return Message::tr("These rules have no such action");
    }
}

Message BoardPresenter::whyRefused(const Match& match, const Action& action) const
{
    const Refusal refusal = static_cast<const TurnMatch&>(match).judge(action);
    return refusal == Refusal::None ? Message() : narrate(refusalEvent(action, refusal));
}

} // namespace hexwright::board
